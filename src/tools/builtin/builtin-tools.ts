import { Injectable } from '@nestjs/common';
import { Configuration } from '../../configuration/configuration.js';
import type { ProjectConfig } from '../../configuration/project-config.js';
import type { StatedPolicy } from '../../executions/policy.js';
import type { Tool } from '../../executions/tool.js';
import { TOOLS } from '../tool.resource.js';

export interface BuiltinRules {
  /** Where its defaults differ from those of any read or write. A project's own policy goes on top. */
  policy?: Omit<StatedPolicy, 'enabled'>;
  /** Every agent has it, without listing it. */
  offeredToAll?: boolean;
  /** False when the project lacks something that the tool needs. Asked once for each version of the configuration. */
  isAvailable?: (project: ProjectConfig, agent: string) => boolean;
}

export type Builtin = Tool & BuiltinRules;

/** The tools that every project has. Each feature registers its own in its module's constructor. */
@Injectable()
export class BuiltinTools {
  private readonly builtins = new Map<string, Builtin>();

  constructor(private readonly configuration: Configuration) {}

  register(builtin: Builtin): void {
    this.builtins.set(builtin.name, builtin);
    this.configuration.addPreset(TOOLS, builtin.name, { type: 'builtin' });
  }

  get(name: string): Builtin | undefined {
    return this.builtins.get(name);
  }

  all(): Builtin[] {
    return [...this.builtins.values()];
  }
}
