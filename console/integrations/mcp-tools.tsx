import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, bySlug, type Item } from '../api/client.js';
import { usePages } from '../api/queries.js';
import { useMay } from '../shell/session.js';
import { ActionButton, MINOR } from '../ui/action-button.js';
import { Facts, Raw } from '../ui/facts.js';
import { Status } from '../ui/status.js';
import { Aside, PagedRows, type Columns } from '../ui/table.js';
import { AddToolButton } from './add-tool-button.js';

type McpTool = Item<'/v1/mcp-servers/{slug}/tools'>;

const COLUMNS: Columns<McpTool> = {
  // A description becomes part of the prompt, so it is shown whole.
  Tool: ({ name, description, input_schema, accepted }) => (
    <>
      <strong>{name}</strong>
      {accepted ? (
        <Facts
          of={{ Before: <Raw value={accepted} />, Now: <Raw value={{ description, input_schema }} /> }}
        />
      ) : (
        <div className="verbatim">{description}</div>
      )}
    </>
  ),
  State: ({ state, reason }) => (
    <>
      <Status is={state} />
      <Aside>{reason}</Aside>
    </>
  ),
};

export function McpTools({ server }: { server: string }): ReactNode {
  const mayEdit = useMay()('POST /v1/mcp-servers/{slug}/accept');
  const pages = usePages(['mcp-tools', server], (query) =>
    api.GET('/v1/mcp-servers/{slug}/tools', { params: { path: { slug: server }, query } }),
  );

  function actions({ name: tool, state, fingerprint, suggested_slug, tools }: McpTool): ReactNode {
    if (state === 'held') {
      return (
        mayEdit && (
          <ActionButton
            {...MINOR}
            call={() =>
              api.POST('/v1/mcp-servers/{slug}/accept', { ...bySlug(server), body: { tool, fingerprint } })
            }
            done="Accepted."
          >
            Accept the change
          </ActionButton>
        )
      );
    }
    return (
      state !== 'unusable' && (
        <AddToolButton
          existing={tools[0]?.slug}
          suggested={suggested_slug}
          definition={{ type: 'mcp', server, tool }}
        />
      )
    );
  }

  return (
    <Stack>
      <PagedRows
        pages={pages}
        columns={COLUMNS}
        keyOf={({ name }) => name}
        actions={actions}
        empty="The server lists no tools. It may need a sign-in first."
      />
      {mayEdit && (
        <ActionButton
          mr="auto"
          call={() => api.POST('/v1/mcp-servers/{slug}/refresh', bySlug(server))}
          done="The list is up to date."
        >
          Ask the server again
        </ActionButton>
      )}
    </Stack>
  );
}
