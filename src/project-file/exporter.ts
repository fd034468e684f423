import { Injectable } from '@nestjs/common';
import { AGENTS, toolsNamedBy } from '../agents/agent.resource.js';
import { CHANNELS } from '../channels/channel.resource.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import { PROJECT_SETTINGS } from '../configuration/project-settings.js';
import type { ResourceKind } from '../configuration/resource-kind.js';
import { Toolbox } from '../executions/toolbox.js';
import { Problem } from '../platform/http/problem.js';
import { mapLeaves, valueAt, withField } from '../platform/json.js';
import { HIDDEN } from '../platform/outbound/hide-secrets.js';
import { SCENARIOS } from '../scenarios/scenario.resource.js';
import { stepsOf } from '../scenarios/steps.js';
import { TOOLS } from '../tools/tool.resource.js';
import { shownOf, withoutDefaults } from './diff.js';
import { FILE_KINDS, sectionOf } from './kinds.js';
import { escapeReferences, variableName } from './references.js';

type Choice = (kind: ResourceKind, slug: string, value: object) => boolean;

/** Writes a project as the file that would make it. */
@Injectable()
export class Exporter {
  constructor(private readonly toolbox: Toolbox) {}

  export(config: ProjectConfig, agent?: string): object {
    const isChosen: Choice = agent === undefined ? () => true : this.neededBy(config, agent);
    const names = new Set<string>();
    const sections = FILE_KINDS.flatMap((kind): [string, object][] => {
      const resources = [...config.own(kind)]
        .filter(([slug, value]) => isChosen(kind, slug, value))
        .map(([slug, value]) => [slug, withReferences(kind, slug, value, names)] as const);
      return resources.length > 0 ? [[sectionOf(kind), Object.fromEntries(resources)]] : [];
    });
    // A pause is a passing state: applying the export later must not bring it back.
    const project = escapeReferences(
      withField(withoutDefaults(PROJECT_SETTINGS, config.settings), ['writes_paused']),
    );
    return { ...(agent === undefined && { project }), ...Object.fromEntries(sections) };
  }

  /** The agent, what belongs to it, its tools, and what any of those name. */
  private neededBy(config: ProjectConfig, slug: string): Choice {
    const agent = config.get(AGENTS, slug);
    if (!agent) throw Problem.notFound(AGENTS.noun);
    const scenarios = [...config.all(SCENARIOS).values()].filter((scenario) => scenario.agent === slug);
    const belongs = (value: object): boolean => valueAt(value, ['agent']) === slug;
    const named = FILE_KINDS.flatMap((kind) =>
      [...config.all(kind).values()].filter(belongs).flatMap((value) => kind.links?.(value) ?? []),
    ).concat(toolsNamedBy(agent));
    const toolNames = new Set([
      ...this.toolbox.attachedTo(config, slug, null),
      ...named.flatMap((link) => (link.kind === TOOLS.name ? (link.slug ?? []) : [])),
      ...scenarios.flatMap((scenario) => stepsOf(this.toolbox, config, scenario).tools),
    ]);
    const tools = [...toolNames].flatMap((name) => config.get(TOOLS, name) ?? []);
    const links = [...named, ...tools.flatMap((tool) => TOOLS.links?.(tool) ?? [])];
    return (kind, name, value) => {
      if (kind === AGENTS) return name === slug;
      if (kind === TOOLS) return toolNames.has(name);
      // A Meta account has one home, so its channel comes along only where it is named.
      return (
        (kind !== CHANNELS && belongs(value)) ||
        links.some((link) => link.kind === kind.name && link.slug === name)
      );
    };
  }
}

/** Whatever the API would hide becomes a reference, under a name that is not yet `taken`. */
function withReferences(kind: ResourceKind, slug: string, value: object, taken: Set<string>): unknown {
  const shown = shownOf(kind, value);
  const shownAsText = escapeReferences(shown);
  return mapLeaves(withoutDefaults(kind, value), (leaf, path) => {
    const open = valueAt(shownAsText, path);
    if (valueAt(shown, path) === leaf) return open;
    return (typeof open === 'string' ? open : HIDDEN).replaceAll(HIDDEN, () => {
      let name = variableName(kind.noun, slug, path.at(-1) ?? '');
      for (let count = 2; taken.has(name); count++)
        name = variableName(kind.noun, slug, path.at(-1) ?? '', count);
      taken.add(name);
      return `\${${name}:keep}`;
    });
  });
}
