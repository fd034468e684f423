import type { ReactNode } from 'react';
import { api, type Item } from '../api/client.js';
import { useAll } from '../api/queries.js';
import { EFFECTS } from '../tools/tool-list.js';
import { Loaded } from '../ui/states.js';
import { Aside, Rows } from '../ui/table.js';
import { AddToolButton } from './add-tool-button.js';

export function ConnectionTools({
  connection,
  operations,
}: {
  connection: string;
  operations: Item<'/v1/integrations'>['operations'];
}): ReactNode {
  const query = useAll(['tools'], (page) => api.GET('/v1/tools', { params: { query: page } }));
  return (
    <Loaded query={query}>
      {(tools) => (
        <Rows
          rows={operations}
          keyOf={({ name }) => name}
          columns={{
            Operation: ({ title, description }) => (
              <>
                {title}
                <Aside>{description}</Aside>
              </>
            ),
            Kind: ({ effect }) => EFFECTS[effect],
          }}
          actions={({ name: operation }) => (
            <AddToolButton
              suggested={`${connection}_${operation}`}
              definition={{ type: 'integration', connection, operation }}
              existing={
                tools.find(
                  (tool) =>
                    tool.type === 'integration' &&
                    tool.connection === connection &&
                    tool.operation === operation,
                )?.slug
              }
            />
          )}
        />
      )}
    </Loaded>
  );
}
