import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import { z } from 'zod';
import { ApiKeys } from '../access/api-keys.js';
import { startAuditTrail } from '../audit/audit-trail.js';
import { Configuration } from '../configuration/configuration.js';
import { PROJECT_SETTINGS, SETTINGS_SLUG } from '../configuration/project-settings.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import { Problem } from '../platform/http/problem.js';
import { labelSchema, slugSchema } from '../platform/http/validation.js';

const ROOT_ACTOR = 'root';

export const newProjectSchema = z.strictObject({ slug: slugSchema, name: labelSchema });
export type NewProject = z.output<typeof newProjectSchema>;

export const createdProjectSchema = z.object({
  id: z.uuid(),
  ...newProjectSchema.shape,
  admin_key: z.string(),
});
export type CreatedProject = z.output<typeof createdProjectSchema>;

@Injectable()
export class Projects {
  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly configuration: Configuration,
    private readonly keys: ApiKeys,
  ) {}

  async create({ slug, name }: NewProject): Promise<CreatedProject> {
    const id = uuid();
    // The project's own key for digests, so that they stay the same when encryption keys rotate.
    const digestKey = randomBytes(32).toString('base64');
    return this.db.transaction(async (tx) => {
      const created = await tx.first`
        INSERT INTO projects (id, slug, digest_key) VALUES (${id}, ${slug}, ${this.cipher.seal(digestKey)})
        ON CONFLICT (slug) DO NOTHING RETURNING 1`;
      if (!created)
        throw Problem.conflict('slug_taken', `A project named "${slug}" exists already.`, { field: 'slug' });

      await startAuditTrail(tx, id);
      await this.configuration.apply(
        tx,
        await this.configuration.lock(tx, id),
        { projectId: id, actor: ROOT_ACTOR, kind: PROJECT_SETTINGS, slug: SETTINGS_SLUG },
        () => PROJECT_SETTINGS.schema.parse({ name }),
      );
      const { key } = await this.keys.issue(tx, id, ROOT_ACTOR, { name: 'admin', role: 'admin' });
      return { id, slug, name, admin_key: key };
    });
  }
}
