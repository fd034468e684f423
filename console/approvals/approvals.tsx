import { SegmentedControl } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useProject } from '../api/configuration.js';
import { Page } from '../ui/page.js';
import { Notice } from '../ui/states.js';
import { ApprovalQueue } from './approval-queue.js';

const VIEWS = {
  Waiting: {
    filters: { status: 'pending', order: 'oldest' },
    empty:
      'Nothing is waiting. When an agent asks to do something that needs a person, it appears here by itself.',
  },
  Mine: {
    filters: { status: 'pending', order: 'oldest', claimed: 'me' },
    empty: 'You have claimed nothing. Claim a waiting request to tell colleagues that you are on it.',
  },
  History: { filters: {}, empty: 'No agent has asked for approval yet.' },
} as const;
type View = keyof typeof VIEWS;

export function Approvals(): ReactNode {
  const [view, setView] = useState<View>('Waiting');
  const project = useProject();
  return (
    <Page
      title="Approvals"
      about="Nothing here runs until a person approves it."
      actions={
        <SegmentedControl
          aria-label="Show"
          data={Object.keys(VIEWS) as View[]}
          value={view}
          onChange={setView}
        />
      }
    >
      {project.data?.writes_paused && (
        <Notice tone="warning">
          Actions are paused for this project. A manager can resume them under Settings.
        </Notice>
      )}
      <ApprovalQueue {...VIEWS[view]} />
    </Page>
  );
}
