import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api } from '../api/client.js';
import { useAll } from '../api/queries.js';
import { useMay } from '../shell/session.js';
import { ActionButton, MINOR } from '../ui/action-button.js';
import { Resources } from '../ui/resources.js';
import { Aside, type Columns } from '../ui/table.js';
import { SimulationForm, type Simulation } from './simulation-form.js';

const COLUMNS: Columns<Simulation> = {
  Simulation: ({ slug, description, goal, lines }) => (
    <>
      {slug}
      <Aside>{description ?? goal ?? lines?.[0]}</Aside>
    </>
  ),
  Agent: ({ agent }) => agent,
};

export function Simulations(): ReactNode {
  const navigate = useNavigate();
  const query = useAll(['simulations'], (page) => api.GET('/v1/simulations', { params: { query: page } }));
  const run = (simulations?: string[]): ReactNode => (
    <ActionButton
      {...(simulations ? MINOR : { mr: 'auto' })}
      call={() => api.POST('/v1/simulation-runs', { body: { simulations } })}
      onDone={({ id }) => void navigate(`/playground?tab=results&run=${id}`)}
    >
      {simulations ? 'Run' : 'Run all'}
    </ActionButton>
  );
  return (
    <>
      <Resources
        noun="simulation"
        about="A conversation with checks, to run again after each change. An admin can also save one from a real conversation."
        query={query}
        columns={COLUMNS}
        mayEdit={useMay()('PUT /v1/simulations/{slug}')}
        Editor={SimulationForm}
        actions={({ slug }) => run([slug])}
        remove={(params) => api.DELETE('/v1/simulations/{slug}', { params })}
      />
      {Boolean(query.data?.length) && run()}
    </>
  );
}
