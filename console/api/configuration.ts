import type { UseQueryResult } from '@tanstack/react-query';
import { api, type Answer, type Item, type Schemas } from './client.js';
import { useAll, useAnswer } from './queries.js';

/** Configuration that more than one page reads. */
export type Tool = Schemas['ToolInForce'];
export type Agent = Item<'/v1/agents'>;
export type Project = Answer<'/v1/project'>;

export const useProject = (): UseQueryResult<Project> => useAnswer(['project'], () => api.GET('/v1/project'));

export const useTools = (): UseQueryResult<Tool[]> => useAll(['toolbox'], () => api.GET('/v1/toolbox'));

export const useAgents = (): UseQueryResult<Agent[]> =>
  useAll(['agents'], (query) => api.GET('/v1/agents', { params: { query } }));

export const useChannels = (): UseQueryResult<Item<'/v1/channels'>[]> =>
  useAll(['channels'], (query) => api.GET('/v1/channels', { params: { query } }));

export const toolChoices = (tools: Tool[] = []): { value: string; label: string }[] =>
  tools.map(({ slug, title }) => ({ value: slug, label: title }));

export const agentChoices = (agents: Agent[] = []): { value: string; label: string }[] =>
  agents.map(({ slug, name }) => ({ value: slug, label: name }));
