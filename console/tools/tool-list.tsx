import { Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../api/actions.js';
import { api, bySlug } from '../api/client.js';
import { useTools, type Tool } from '../api/configuration.js';
import { inWords } from '../ui/format.js';
import { To } from '../ui/link.js';
import { Empty, Loaded } from '../ui/states.js';
import { Status } from '../ui/status.js';
import { Aside, Rows, type Columns } from '../ui/table.js';

export const EFFECTS = { read: 'Looks up', write: 'Acts' };

function approvalInWords({
  require_approval,
  required_approvers,
  auto_approve_when,
}: Tool['policy']): string {
  if (!require_approval) return 'Not needed';
  const who = required_approvers > 1 ? 'Two people' : 'One person';
  return auto_approve_when.length > 0 ? `${who}, with exceptions` : who;
}

const COLUMNS: Columns<Tool> = {
  Tool: ({ slug, title, description, unavailable }) => (
    <>
      <To page={`/tools/open/${slug}`}>{title}</To> {unavailable && <Status is={unavailable} />}
      <Aside>{description}</Aside>
    </>
  ),
  Kind: ({ effect, type }) => (
    <>
      {EFFECTS[effect]}
      {type !== 'builtin' && <Aside>{inWords(type)}</Aside>}
    </>
  ),
  Approval: ({ policy }) => approvalInWords(policy),
  On: (tool) => <ToolSwitch {...tool} />,
};

export function ToolList({ builtIn }: { builtIn: boolean }): ReactNode {
  return (
    <Loaded query={useTools()}>
      {(all) => {
        const tools = all.filter(({ type }) => (type === 'builtin') === builtIn);
        if (tools.length > 0) return <Rows rows={tools} columns={COLUMNS} keyOf={({ slug }) => slug} />;
        return (
          <Empty>
            No tools of your own yet. An admin can build an HTTP tool, or connect an integration or MCP
            server.
          </Empty>
        );
      }}
    </Loaded>
  );
}

function ToolSwitch({ slug, title, policy }: Tool): ReactNode {
  const { mutate } = useAction((enabled: boolean) =>
    api.PATCH('/v1/tools/{slug}', { ...bySlug(slug), body: { policy: { enabled } } }),
  );
  return (
    <Switch aria-label={title} checked={policy.enabled} onChange={({ target }) => mutate(target.checked)} />
  );
}
