import { Body, Controller, Delete, Get, Param, Post, Put, Query, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Allow, Who, type Caller } from '../access/caller.js';
import { OwnIdempotency } from '../idempotency/idempotency.interceptor.js';
import { Unreadable } from '../knowledge/import/formats.js';
import { limitSchema, pageOf, type Page } from '../platform/http/paging.js';
import { Problem } from '../platform/http/problem.js';
import { readUploads, TakesUploads } from '../platform/http/uploads.js';
import { parseOrRefuse, Returns } from '../platform/http/validation.js';
import {
  importQuery,
  importReportSchema,
  productContentSchema,
  productSchema,
  skuSchema,
  type ImportOptions,
  type ImportReport,
  type ProductContent,
  type ProductView,
} from './product.schema.js';
import { Products } from './products.js';

const productsQuery = z.strictObject({ limit: limitSchema, cursor: z.base64url().max(600).optional() });
type ProductsQuery = z.output<typeof productsQuery>;

const pathSchema = z.object({ sku: skuSchema });
const SkuParam = (): ParameterDecorator =>
  Param('sku', { transform: (sku: string): string => parseOrRefuse(pathSchema, { sku }).sku });

@Controller('v1/products')
export class ProductsController {
  constructor(private readonly products: Products) {}

  @Post('import')
  @Allow('manager')
  @TakesUploads()
  @OwnIdempotency()
  @Returns(importReportSchema)
  async import(
    @Who() caller: Caller,
    @Query({ schema: importQuery }) options: ImportOptions,
    @Req() request: FastifyRequest,
  ): Promise<ImportReport> {
    const [file, another] = await readUploads(request);
    if (!file || another) throw Problem.invalid({ field: 'file', message: 'must be one CSV file' });
    const { readProducts } = await import('./product-sheet.js');
    try {
      const { products, ignoredColumns } = readProducts(file.bytes, options);
      await this.products.save(caller, products);
      return { imported: products.length, ignored_columns: ignoredColumns };
    } catch (error) {
      throw error instanceof Unreadable ? Problem.invalid({ field: 'file', message: error.message }) : error;
    }
  }

  @Put(':sku')
  @Allow('manager')
  @Returns(productSchema)
  async put(
    @Who() caller: Caller,
    @SkuParam() sku: string,
    @Body({ schema: productContentSchema }) content: ProductContent,
  ): Promise<ProductView> {
    await this.products.save(caller, [{ sku, ...content }]);
    return this.products.get(caller, sku);
  }

  @Get()
  @Allow('support', 'manager')
  @Returns(pageOf(productSchema))
  list(
    @Who() caller: Caller,
    @Query({ schema: productsQuery }) query: ProductsQuery,
  ): Promise<Page<ProductView>> {
    return this.products.list(caller, query);
  }

  @Get(':sku')
  @Allow('support', 'manager')
  @Returns(productSchema)
  get(@Who() caller: Caller, @SkuParam() sku: string): Promise<ProductView> {
    return this.products.get(caller, sku);
  }

  @Delete(':sku')
  @Allow('manager')
  @Returns(undefined, 204)
  delete(@Who() caller: Caller, @SkuParam() sku: string): Promise<void> {
    return this.products.delete(caller, sku);
  }
}
