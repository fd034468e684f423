import { applyDecorators } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import { errorCodes, type FastifyInstance, type FastifyRequest } from 'fastify';
import { Problem } from './problem.js';

const MAX_UPLOAD_BYTES = 20 * 1024 * 1024;
const MAX_FILES = 100;

export interface Upload {
  /** Undefined for a bare body, which has no name of its own. */
  name?: string;
  /** The form field that held it. */
  field?: string;
  bytes: Buffer;
}

/** The route takes files, and calls `readUploads`. */
export const TakesUploads = (): MethodDecorator =>
  applyDecorators(
    RouteConfig({ uploads: true }),
    ApiConsumes('multipart/form-data'),
    ApiBody({ schema: { type: 'object', properties: { file: { type: 'string', format: 'binary' } } } }),
  );

/** Leaves an upload unread, so that nothing is held in memory before its sender's key has been checked. */
export function acceptUploads(fastify: FastifyInstance): void {
  fastify.addContentTypeParser('*', (request, _payload, done) => {
    const isWelcome = request.is404 || 'uploads' in request.routeOptions.config;
    done(isWelcome ? null : new errorCodes.FST_ERR_CTP_INVALID_MEDIA_TYPE());
  });
}

/** The files of a multipart form, or else the body as one file. */
export async function readUploads(request: FastifyRequest, maxFiles = MAX_FILES): Promise<Upload[]> {
  if (request.body !== undefined) {
    throw new Problem(
      415,
      'unsupported_media_type',
      'Send a file as the body or as a multipart form, not as JSON.',
    );
  }
  const bytes = await readBody(request);
  const type = request.headers['content-type'] ?? '';
  return /^multipart\/form-data/i.test(type) ? readForm(type, bytes, maxFiles) : [{ bytes }];
}

async function readBody({ raw }: FastifyRequest): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of raw.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_UPLOAD_BYTES) break;
    chunks.push(chunk);
  }
  if (size <= MAX_UPLOAD_BYTES) return Buffer.concat(chunks);
  // Many clients read the answer only once they have sent everything.
  raw.resume();
  throw new Problem(413, 'body_too_large', `An upload may have ${MAX_UPLOAD_BYTES} bytes at most.`);
}

async function readForm(type: string, body: Buffer, maxFiles: number): Promise<Upload[]> {
  const { Busboy } = await import('@fastify/busboy');
  const files: { name: string; field: string; chunks: Buffer[] }[] = [];
  await new Promise((resolve, reject) => {
    const refuse = (field: string, message: string): void => reject(Problem.invalid({ field, message }));
    new Busboy({ headers: { 'content-type': type }, preservePath: true, limits: { parts: maxFiles } })
      .on('file', (field, stream, name) => {
        const chunks: Buffer[] = [];
        files.push({ name, field, chunks });
        stream.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', reject);
      })
      .on('field', (field) => refuse(field, 'is not a file. Options go in the query string'))
      .on('partsLimit', () => refuse('body', `may hold ${maxFiles} files at most`))
      .on('error', reject)
      .on('finish', resolve)
      .end(body);
  }).catch((error: unknown) => {
    throw error instanceof Problem
      ? error
      : Problem.invalid({ field: 'body', message: 'is not a valid multipart form' });
  });
  if (files.length === 0) throw Problem.invalid({ field: 'file', message: 'is required' });
  return files.map(({ chunks, ...file }) => ({ ...file, bytes: Buffer.concat(chunks) }));
}
