import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller.js';
import { Configuration } from '../configuration/configuration.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import { Database } from '../platform/database/database.js';
import { Problem } from '../platform/http/problem.js';
import { Resources } from '../projects/resources.js';
import { EXAMPLE_SCENARIOS } from './examples.js';
import { SCENARIOS, type Scenario } from './scenario.resource.js';

type Revision = [slug: string, revise: (previous: Scenario | undefined) => Scenario | undefined];

/** Changes to several scenarios, made all together or not at all. */
@Injectable()
export class ScenarioBatches {
  constructor(
    private readonly db: Database,
    private readonly configuration: Configuration,
    private readonly resources: Resources,
  ) {}

  /** An example that the agent already has is left as it is, edits included. */
  async addExamples(caller: Caller, agent: string): Promise<object[]> {
    const revisions = Object.entries(EXAMPLE_SCENARIOS).map(([name, example]): Revision => {
      const slug = `${name}-${agent}`.slice(0, 64);
      return [slug, (previous) => previous ?? { agent, ...example, enabled: true }];
    });
    const project = await this.apply(caller, revisions);
    return revisions.map(([slug]) => this.resources.get(project, { kind: SCENARIOS, slug }));
  }

  async delete(caller: Caller, slugs: string[], force?: boolean): Promise<void> {
    const revisions = [...new Set(slugs)].map((slug): Revision => [
      slug,
      (previous) => {
        if (!previous) throw Problem.notFound(`scenario: ${slug}`);
        return undefined;
      },
    ]);
    await this.apply(caller, revisions, force);
  }

  private apply({ project, keyId }: Caller, revisions: Revision[], force?: boolean): Promise<ProjectConfig> {
    return this.db.transaction(async (tx) => {
      let config = await this.configuration.lock(tx, project.id);
      for (const [slug, revise] of revisions) {
        const edit = { projectId: project.id, actor: keyId, kind: SCENARIOS, slug, force };
        config = await this.configuration.apply(tx, config, edit, revise);
      }
      return config;
    });
  }
}
