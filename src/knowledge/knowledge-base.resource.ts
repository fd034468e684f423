import { z } from 'zod';
import type { ProjectConfig } from '../configuration/project-config.js';
import type { ResourceKind } from '../configuration/resource-kind.js';

export const APPROVED = 'approved';

/**
 * Exists while a project has approved articles, and has no routes. It is kept with the configuration, which
 * every turn holds in memory, so that a project without articles never asks the database about them.
 */
export const KNOWLEDGE_BASE: ResourceKind = {
  name: 'knowledge-base',
  noun: 'knowledge_base',
  schema: z.object({}),
};

export function hasApprovedArticles(project: ProjectConfig): boolean {
  return project.get(KNOWLEDGE_BASE, APPROVED) !== undefined;
}
