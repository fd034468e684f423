import { STATUS_CODES } from 'node:http';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { isTransient } from '../database/transient.js';
import { log } from '../log.js';
import { MAX_BODY_BYTES } from './json-body.js';
import { Problem } from './problem.js';

const CLIENT_ERRORS: Record<number, [code: string, detail?: string]> = {
  404: ['not_found'],
  413: ['body_too_large', `The body is too large. A JSON body may have ${MAX_BODY_BYTES} bytes at most.`],
  415: ['unsupported_media_type', 'Send the body as JSON, with "Content-Type: application/json".'],
};

function statusOf(error: unknown): number {
  if (error instanceof HttpException) return error.getStatus();
  return error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
}

export function toProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  const status = statusOf(error);
  if (status < 500) {
    const [code, detail] = CLIENT_ERRORS[status] ?? ['invalid_request'];
    return new Problem(status, code, detail ?? (error as Error).message);
  }
  log[isTransient(error) ? 'warn' : 'error']({ error }, 'a request failed');
  return isTransient(error)
    ? new Problem(503, 'unavailable', 'The database is not available. Try again, with an Idempotency-Key.')
    : new Problem(500, 'internal_error', 'Something went wrong on the server. Its log has the details.');
}

export function sendProblem(error: unknown, reply: FastifyReply): void {
  const { status, code, message, extensions } = toProblem(error);
  if (reply.raw.headersSent) {
    reply.raw.destroy();
    return;
  }
  if (extensions.retry_after_seconds) void reply.header('retry-after', extensions.retry_after_seconds);
  if (status === 401) void reply.header('www-authenticate', 'Bearer');
  void reply
    .status(status)
    .type('application/problem+json')
    .send({ type: 'about:blank', title: STATUS_CODES[status], status, code, detail: message, ...extensions });
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    sendProblem(error, host.switchToHttp().getResponse<FastifyReply>());
  }
}
