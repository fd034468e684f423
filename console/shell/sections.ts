import { CircleCheckBig, type LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import { api } from '../api/client.js';
import type { PageCall } from '../api/queries.js';
import { Approvals } from '../approvals/approvals.js';
import type { Route } from './session.js';

export interface Section {
  path: string;
  label: string;
  Icon: LucideIcon;
  Content: ComponentType;
  /** Shown to the roles that may call this route. */
  needs: Route;
  /** What waits there for a person, counted beside the label. */
  waiting?: PageCall<unknown>;
}

export const SECTIONS: Section[] = [
  {
    path: '',
    label: 'Approvals',
    Icon: CircleCheckBig,
    Content: Approvals,
    needs: 'GET /v1/approvals',
    waiting: (page) => api.GET('/v1/approvals', { params: { query: { ...page, status: 'pending' } } }),
  },
];
