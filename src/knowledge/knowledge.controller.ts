import { Body, Controller, Delete, Get, Patch, Post, Put, Query, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Allow, Who, type Caller } from '../access/caller.js';
import { OwnIdempotency } from '../idempotency/idempotency.interceptor.js';
import { pageOf, type Page } from '../platform/http/paging.js';
import { readUploads, TakesUploads } from '../platform/http/uploads.js';
import { Returns, SlugParam } from '../platform/http/validation.js';
import {
  articlePatchSchema,
  articleQuery,
  articleSchema,
  articleSummarySchema,
  articleViewSchema,
  hitSchema,
  importQuery,
  importReportSchema,
  searchQuery,
  type ArticleInput,
  type ArticlePatch,
  type ArticleQuery,
  type ArticleSummary,
  type ArticleView,
  type Hit,
  type ImportQuery,
  type ImportReport,
  type SearchQuery,
} from './article.schema.js';
import { Articles } from './articles.js';
import { Imports } from './import/imports.js';
import { KnowledgeSearch } from './search/knowledge-search.js';

@Controller('v1/knowledge')
@ApiTags('knowledge')
export class KnowledgeController {
  constructor(
    private readonly articles: Articles,
    private readonly imports: Imports,
    private readonly knowledge: KnowledgeSearch,
  ) {}

  @Get('search')
  @Allow('manager', 'support')
  @Returns(pageOf(hitSchema))
  async search(
    @Who() caller: Caller,
    @Query({ schema: searchQuery }) { q, limit }: SearchQuery,
  ): Promise<Page<Hit>> {
    return { data: await this.knowledge.search(caller.project, q, limit), next_cursor: null };
  }

  @Get('articles')
  @Allow('manager', 'support')
  @Returns(pageOf(articleSummarySchema))
  list(
    @Who() caller: Caller,
    @Query({ schema: articleQuery }) query: ArticleQuery,
  ): Promise<Page<ArticleSummary>> {
    return this.articles.list(caller, query);
  }

  @Get('articles/:slug')
  @Allow('manager', 'support')
  @Returns(articleViewSchema)
  get(@Who() caller: Caller, @SlugParam() slug: string): Promise<ArticleView> {
    return this.articles.get(caller, slug);
  }

  @Put('articles/:slug')
  @Allow()
  @Returns(articleViewSchema)
  put(
    @Who() caller: Caller,
    @SlugParam() slug: string,
    @Body({ schema: articleSchema }) body: ArticleInput,
  ): Promise<ArticleView> {
    return this.articles.put(caller, slug, body);
  }

  @Patch('articles/:slug')
  @Allow('manager')
  @Returns(articleViewSchema)
  patch(
    @Who() caller: Caller,
    @SlugParam() slug: string,
    @Body({ schema: articlePatchSchema }) body: ArticlePatch,
  ): Promise<ArticleView> {
    return this.articles.patch(caller, slug, body);
  }

  @Delete('articles/:slug')
  @Allow('manager')
  @Returns(undefined, 204)
  delete(@Who() caller: Caller, @SlugParam() slug: string): Promise<void> {
    return this.articles.delete(caller, slug);
  }

  @Post('import')
  @Allow()
  @TakesUploads()
  @OwnIdempotency()
  @Returns(z.object({ data: z.array(importReportSchema) }))
  async import(
    @Who() caller: Caller,
    @Query({ schema: importQuery }) query: ImportQuery,
    @Req() request: FastifyRequest,
  ): Promise<{ data: ImportReport[] }> {
    return { data: await this.imports.upload(caller, await readUploads(request), query) };
  }
}
