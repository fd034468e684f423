import type { ReactNode } from 'react';
import { useMay } from '../shell/session.js';
import { Page } from '../ui/page.js';
import { TabbedViews } from '../ui/tabs.js';
import { Chat } from './chat.js';
import { Results } from './results.js';
import { Simulations } from './simulations.js';

export function Playground(): ReactNode {
  const mayChat = useMay()('POST /v1/playground/conversations');
  return (
    <Page title="Playground" about="Try an agent before customers do.">
      <TabbedViews of={{ Chat: mayChat && <Chat />, Simulations: <Simulations />, Results: <Results /> }} />
    </Page>
  );
}
