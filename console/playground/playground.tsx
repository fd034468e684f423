import type { ReactNode } from 'react';
import { Page } from '../ui/page.js';
import { Chat } from './chat.js';

export function Playground(): ReactNode {
  return (
    <Page title="Playground" about="Try an agent before customers do.">
      <Chat />
    </Page>
  );
}
