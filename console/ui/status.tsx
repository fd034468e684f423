import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { inWords } from './format.js';

const COLORS = {
  teal: ['approved', 'succeeded', 'passed', 'resolved', 'delivered', 'verified', 'on', 'paid', 'fulfilled'],
  yellow: [
    'pending',
    'pending_approval',
    'human',
    'unknown',
    'draft',
    'unverified',
    'high',
    'held',
    'unconfirmed',
    'awaiting_payment',
  ],
  red: ['denied', 'failed', 'blocked', 'urgent', 'error'],
  indigo: ['active', 'queued', 'running'],
};

const LABELS: Record<string, string> = {
  active: 'With the agent',
  human: 'With a person',
  pending_approval: 'Waiting for approval',
  unknown: 'Outcome unknown',
  unverified: 'Not verified',
};

const statusLabel = (status: string): string => LABELS[status] ?? inWords(status);

export const statusChoices = (statuses: readonly string[]): { value: string; label: string }[] =>
  statuses.map((value) => ({ value, label: statusLabel(value) }));

export function Status({ is }: { is: string }): ReactNode {
  const [color = 'gray'] = Object.entries(COLORS).find(([, statuses]) => statuses.includes(is)) ?? [];
  return (
    <Badge component="span" variant="dot" color={color} tt="none" fw={500} fz="xs" miw="max-content">
      {statusLabel(is)}
    </Badge>
  );
}
