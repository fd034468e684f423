import type { ReactNode } from 'react';
import { useProject } from '../api/configuration.js';
import { useMay } from '../shell/session.js';
import { Page } from '../ui/page.js';
import { Loaded } from '../ui/states.js';
import { TabbedViews } from '../ui/tabs.js';
import { Channels } from './channels.js';
import { Keys } from './keys.js';
import { ProjectForm } from './project-form.js';
import { Webhooks } from './webhooks.js';

export function Settings(): ReactNode {
  const may = useMay();
  const query = useProject();
  return (
    <Page title="Settings">
      <TabbedViews
        of={{
          Project: <Loaded query={query}>{(project) => <ProjectForm project={project} />}</Loaded>,
          Keys: may('GET /v1/keys') && <Keys />,
          Channels: <Channels />,
          Webhooks: <Webhooks />,
        }}
      />
    </Page>
  );
}
