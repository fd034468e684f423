import type { FastifyRequest } from 'fastify';
import { readUploads, type Upload } from '../platform/http/uploads.js';

/** Like `readUploads`, for a route whose one file may also come as a JSON body. */
export async function readDocuments(request: FastifyRequest, maxFiles?: number): Promise<Upload[]> {
  return request.body === undefined
    ? readUploads(request, maxFiles)
    : [{ bytes: Buffer.from(JSON.stringify(request.body, null, 2)) }];
}
