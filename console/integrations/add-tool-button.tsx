import type { ReactNode } from 'react';
import { api, bySlug, type Body } from '../api/client.js';
import { useTools } from '../api/configuration.js';
import { useMay } from '../shell/session.js';
import { ActionButton, MINOR } from '../ui/action-button.js';
import { To } from '../ui/link.js';

interface Props {
  definition: Body<'/v1/tools/{slug}'>;
  suggested: string;
  /** The tool that stands for this one already. */
  existing?: string;
}

function freeSlug(wanted: string, taken: string[]): string {
  let slug = wanted.slice(0, 64);
  for (let number = 2; taken.includes(slug); number++) slug = `${wanted.slice(0, 60)}_${number}`;
  return slug;
}

export function AddToolButton({ definition, suggested, existing }: Props): ReactNode {
  const mayAdd = useMay()('PUT /v1/tools/{slug}');
  const taken = useTools().data?.map(({ slug }) => slug);
  if (existing) return <To page={`/tools/open/${existing}`}>Open</To>;
  if (!mayAdd || !taken) return null;
  return (
    <ActionButton
      {...MINOR}
      aria-label={`Add ${suggested}`}
      call={() => api.PUT('/v1/tools/{slug}', { ...bySlug(freeSlug(suggested, taken)), body: definition })}
      done={({ slug }) => `Added. Give ${slug} to an agent, or mention it in a scenario.`}
    >
      Add
    </ActionButton>
  );
}
