import { Body, Controller, Delete, Get, Patch, Put, Query, type Type } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Allow, Who, type Caller } from '../access/caller.js';
import type { ResourceKind } from '../configuration/resource-kind.js';
import { limitSchema, pageOf, type Page } from '../platform/http/paging.js';
import { Returns, SlugParam, slugSchema } from '../platform/http/validation.js';
import { Resources } from './resources.js';

export const objectSchema = z.record(z.string(), z.unknown());

const listQuery = z.strictObject({ limit: limitSchema, cursor: slugSchema.optional() });
export const editQuery = z.strictObject({ force: z.stringbool().optional() });
export type EditQuery = z.output<typeof editQuery>;

export function shownSchema(kind: ResourceKind): z.ZodType {
  return z.intersection(z.object({ slug: slugSchema, ...kind.computed }), kind.schema);
}

/** What GET returns carries the slug and the computed fields, and can be sent back as it is. */
function withoutShownFields(kind: ResourceKind, body: unknown): unknown {
  if (typeof body !== 'object' || body === null || Array.isArray(body)) return body;
  const shownOnly = ['slug', ...Object.keys(kind.computed ?? {})];
  return Object.fromEntries(Object.entries(body).filter(([field]) => !shownOnly.includes(field)));
}

/** The five routes that every kind of configuration has under `/v1/{kind}`. */
export function resourceController(kind: ResourceKind): Type {
  const shown = shownSchema(kind);

  @Controller(`v1/${kind.name}`)
  @ApiTags(kind.name)
  class ResourceController {
    constructor(private readonly resources: Resources) {}

    @Get()
    @Allow('manager')
    @Returns(pageOf(shown))
    list(
      @Who() caller: Caller,
      @Query({ schema: listQuery }) query: z.output<typeof listQuery>,
    ): Page<object> {
      return this.resources.list(caller.project, kind, query);
    }

    @Get(':slug')
    @Allow('manager')
    @Returns(shown)
    get(@Who() caller: Caller, @SlugParam() slug: string): object {
      return this.resources.get(caller.project, { kind, slug });
    }

    @Put(':slug')
    @Allow()
    @Returns(shown)
    put(
      @Who() caller: Caller,
      @SlugParam() slug: string,
      @Query({ schema: editQuery }) { force }: EditQuery,
      @Body({ schema: z.preprocess((body) => withoutShownFields(kind, body), kind.schema) }) body: object,
    ): Promise<object> {
      return this.resources.put(caller, { kind, slug, force }, body);
    }

    @Patch(':slug')
    @(kind.policyFields ? Allow('manager') : Allow())
    @Returns(shown)
    patch(
      @Who() caller: Caller,
      @SlugParam() slug: string,
      @Query({ schema: editQuery }) { force }: EditQuery,
      @Body({ schema: objectSchema }) body: object,
    ): Promise<object> {
      return this.resources.patch(caller, { kind, slug, force }, body);
    }

    @Delete(':slug')
    @Allow()
    @Returns(undefined, 204)
    delete(
      @Who() caller: Caller,
      @SlugParam() slug: string,
      @Query({ schema: editQuery }) { force }: EditQuery,
    ): Promise<void> {
      return this.resources.delete(caller, { kind, slug, force });
    }
  }

  // The class's name becomes part of each operation's id in the OpenAPI document.
  return Object.defineProperty(ResourceController, 'name', { value: `${kind.name}Controller` });
}
