import type { ReactNode } from 'react';
import { api } from '../api/client.js';
import { useAgents, type Agent } from '../api/configuration.js';
import { useMay } from '../shell/session.js';
import { ActionButton, MINOR } from '../ui/action-button.js';
import { count } from '../ui/format.js';
import { Page } from '../ui/page.js';
import { Resources } from '../ui/resources.js';
import { Aside, type Columns } from '../ui/table.js';
import { TabbedViews } from '../ui/tabs.js';
import { AgentForm } from './agent-form.js';
import { Scenarios } from './scenarios.js';

const COLUMNS: Columns<Agent> = {
  Agent: ({ name, instructions }) => (
    <>
      {name}
      <Aside>{instructions}</Aside>
    </>
  ),
  ID: ({ slug }) => slug,
  Tools: ({ tools, hints }) => (
    <>
      {tools ? count(tools.length, 'tool') : 'All HTTP tools'}
      {hints.map((hint) => (
        <Aside key={hint}>{hint}</Aside>
      ))}
    </>
  ),
};

export function Agents(): ReactNode {
  return (
    <Page title="Agents" about="Who answers, and the steps that they follow.">
      <TabbedViews of={{ Agents: <AgentList />, Scenarios: <Scenarios /> }} />
    </Page>
  );
}

function AgentList(): ReactNode {
  const mayEdit = useMay()('PUT /v1/agents/{slug}');
  return (
    <Resources
      noun="agent"
      about="An agent has instructions, tools and scenarios."
      query={useAgents()}
      columns={COLUMNS}
      mayEdit={mayEdit}
      Editor={AgentForm}
      remove={(params) => api.DELETE('/v1/agents/{slug}', { params })}
      actions={({ slug: agent }) =>
        mayEdit && (
          <ActionButton
            {...MINOR}
            call={() => api.POST('/v1/scenarios/examples', { body: { agent } })}
            done="The examples are under Scenarios."
          >
            Add example scenarios
          </ActionButton>
        )
      }
    />
  );
}
