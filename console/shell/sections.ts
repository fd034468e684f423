import {
  BookOpen,
  Bot,
  ChartColumn,
  CircleCheckBig,
  FlaskConical,
  MessagesSquare,
  ScrollText,
  Settings as Cog,
  ShoppingBag,
  TriangleAlert,
  Wrench,
  type LucideIcon,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { Agents } from '../agents/agents.js';
import { api } from '../api/client.js';
import type { PageCall } from '../api/queries.js';
import { Approvals } from '../approvals/approvals.js';
import { Audit } from '../audit/audit.js';
import { Commerce } from '../commerce/commerce.js';
import { Conversations } from '../conversations/conversations.js';
import { Knowledge } from '../knowledge/knowledge.js';
import { Operations } from '../operations/operations.js';
import { Overview } from '../overview/overview.js';
import { Playground } from '../playground/playground.js';
import { Settings } from '../settings/settings.js';
import { Tools } from '../tools/tools.js';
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
  {
    path: 'operations',
    label: 'Operations',
    Icon: TriangleAlert,
    Content: Operations,
    needs: 'GET /v1/operations',
    waiting: (query) => api.GET('/v1/operations', { params: { query } }),
  },
  {
    path: 'conversations',
    label: 'Conversations',
    Icon: MessagesSquare,
    Content: Conversations,
    needs: 'GET /v1/conversations',
  },
  { path: 'overview', label: 'Overview', Icon: ChartColumn, Content: Overview, needs: 'GET /v1/overview' },
  { path: 'tools', label: 'Tools', Icon: Wrench, Content: Tools, needs: 'GET /v1/tools' },
  { path: 'agents', label: 'Agents', Icon: Bot, Content: Agents, needs: 'GET /v1/agents' },
  {
    path: 'knowledge',
    label: 'Knowledge',
    Icon: BookOpen,
    Content: Knowledge,
    needs: 'GET /v1/knowledge/articles',
  },
  {
    path: 'shop',
    label: 'Products and orders',
    Icon: ShoppingBag,
    Content: Commerce,
    needs: 'GET /v1/orders',
  },
  {
    path: 'playground',
    label: 'Playground',
    Icon: FlaskConical,
    Content: Playground,
    needs: 'POST /v1/simulation-runs',
  },
  { path: 'audit', label: 'Audit', Icon: ScrollText, Content: Audit, needs: 'GET /v1/audit' },
  { path: 'settings', label: 'Settings', Icon: Cog, Content: Settings, needs: 'PATCH /v1/project' },
];
