import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { api, bySlug } from '../api/client.js';
import { useTools } from '../api/configuration.js';
import { useAnswer } from '../api/queries.js';
import { useMay } from '../shell/session.js';
import { ConfirmButton } from '../ui/confirm.js';
import { To } from '../ui/link.js';
import { Page } from '../ui/page.js';
import { Empty, Loaded } from '../ui/states.js';
import { TabbedViews } from '../ui/tabs.js';
import { History } from './history.js';
import { HttpToolForm } from './http-tool-form.js';
import { PolicyForm } from './policy-form.js';
import { Statistics } from './statistics.js';
import { ToolTest } from './tool-test.js';
import { WordingForm } from './wording-form.js';

export function NewToolPage(): ReactNode {
  const navigate = useNavigate();
  const tools = useTools();
  return (
    <Page
      title="New HTTP tool"
      about="Lets an agent call your own API. After saving you can test it and set its rules."
    >
      <Loaded query={tools}>
        {(all) => (
          <HttpToolForm
            taken={all.map(({ slug }) => slug)}
            onDone={(slug) => void navigate(`/tools/open/${slug}?tab=test`)}
          />
        )}
      </Loaded>
    </Page>
  );
}

export function ToolPage(): ReactNode {
  const { slug = '' } = useParams();
  const navigate = useNavigate();
  const mayEdit = useMay()('PUT /v1/tools/{slug}');
  const tools = useTools();
  const tool = tools.data?.find((each) => each.slug === slug);
  const removal =
    tool?.type === 'builtin'
      ? { label: 'Reset', warning: 'Its title, description and rules go back to the defaults.' }
      : { label: 'Delete', warning: 'Agents lose it at once. Its history is kept.' };
  const actions = tool && mayEdit && (
    <ConfirmButton
      {...removal}
      size="sm"
      name={slug}
      call={(force) =>
        api.DELETE('/v1/tools/{slug}', { params: { path: { slug }, query: { force: String(force) } } })
      }
      onDone={() => void navigate('/tools')}
    />
  );
  return (
    <Page title={tool?.title ?? slug} about={tool?.description} actions={actions}>
      <Loaded query={tools}>
        {() =>
          tool ? (
            <TabbedViews
              of={{
                Rules: <PolicyForm tool={tool} />,
                Definition:
                  mayEdit &&
                  (tool.type === 'http' ? <HttpDefinition slug={slug} /> : <WordingForm tool={tool} />),
                Test: tool.type !== 'builtin' && <ToolTest tool={tool} />,
                History: <History tool={slug} />,
                Statistics: <Statistics tool={slug} />,
              }}
            />
          ) : (
            !tools.isFetching && (
              <Empty>
                There is no such tool. <To page="/tools">See all tools</To>
              </Empty>
            )
          )
        }
      </Loaded>
    </Page>
  );
}

function HttpDefinition({ slug }: { slug: string }): ReactNode {
  const query = useAnswer(['tool', slug], () => api.GET('/v1/tools/{slug}', bySlug(slug)), { gcTime: 0 });
  return <Loaded query={query}>{(tool) => tool.type === 'http' && <HttpToolForm tool={tool} />}</Loaded>;
}
