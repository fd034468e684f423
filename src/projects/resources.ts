import { Injectable } from '@nestjs/common';
import mergePatch from 'json-merge-patch';
import type { Caller } from '../access/caller.js';
import { Configuration } from '../configuration/configuration.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import type { ResourceKind } from '../configuration/resource-kind.js';
import { toPage, type Page } from '../platform/http/paging.js';
import { Problem } from '../platform/http/problem.js';
import { parseOrRefuse } from '../platform/http/validation.js';

export interface Address {
  kind: ResourceKind;
  slug: string;
  force?: boolean;
}

type Annotator<Value> = (project: ProjectConfig, slug: string, value: Value) => object;

/** What PUT, PATCH, GET and DELETE mean, for every kind of configuration. */
@Injectable()
export class Resources {
  private readonly annotators = new Map<ResourceKind, Annotator<never>>();

  constructor(private readonly configuration: Configuration) {}

  /** Adds fields that are worked out, not stored, to what the API shows of a kind. */
  onShow<Value extends object>(kind: ResourceKind<Value>, annotate: Annotator<Value>): void {
    this.annotators.set(kind, annotate);
  }

  get(project: ProjectConfig, { kind, slug }: Address): object {
    const value = project.get(kind, slug);
    if (!value) throw Problem.notFound(kind.noun);
    const annotations = this.annotators.get(kind)?.(project, slug, value as never);
    return { slug, ...(kind.hideSecrets?.(value) ?? value), ...annotations };
  }

  list(
    project: ProjectConfig,
    kind: ResourceKind,
    { limit, cursor = '' }: { limit: number; cursor?: string },
  ): Page<object> {
    const page = toPage(
      [...project.all(kind).keys()].filter((slug) => slug > cursor),
      limit,
      (slug) => slug,
    );
    return { ...page, data: page.data.map((slug) => this.get(project, { kind, slug })) };
  }

  async put(caller: Caller, address: Address, body: object): Promise<object> {
    return this.save(caller, address, () => body);
  }

  /** JSON Merge Patch (RFC 7396): objects merge, lists are replaced, and null removes a field. */
  async patch(caller: Caller, address: Address, patch: object): Promise<object> {
    const { noun, policyFields = [] } = address.kind;
    if (caller.role !== 'admin' && Object.keys(patch).some((field) => !policyFields.includes(field))) {
      throw Problem.forbidden(`A ${caller.role} key may change only: ${policyFields.join(', ')}.`);
    }
    return this.save(caller, address, (previous) => {
      if (!previous) throw Problem.notFound(noun);
      return mergePatch.apply(structuredClone(address.kind.hideSecrets?.(previous) ?? previous), patch);
    });
  }

  async delete(caller: Caller, address: Address): Promise<void> {
    await this.configuration.edit(
      { ...address, projectId: caller.project.id, actor: caller.keyId },
      (previous) => {
        if (!previous) throw Problem.notFound(address.kind.noun);
        return undefined;
      },
    );
  }

  private async save(
    caller: Caller,
    address: Address,
    bodyFrom: (previous?: object) => object,
  ): Promise<object> {
    const { kind } = address;
    const edit = { ...address, projectId: caller.project.id, actor: caller.keyId };
    let generated: object = {};
    const project = await this.configuration.edit(edit, (previous) => {
      const value = parseOrRefuse(kind.schema, bodyFrom(previous));
      const kept = (previous && kind.keepSecrets?.(value, previous)) ?? value;
      generated = kind.generateSecrets?.(kept) ?? {};
      return mergePatch.apply(kept, generated);
    });
    return mergePatch.apply(structuredClone(this.get(project, address)), generated);
  }
}
