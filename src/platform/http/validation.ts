import { applyDecorators, HttpCode, Param, StandardSchemaValidationPipe } from '@nestjs/common';
import { ApiResponse } from '@nestjs/swagger';
import { z } from 'zod';
import { Problem, type FieldError } from './problem.js';

export const slugSchema = z
  .string()
  .regex(/^[a-z0-9_-]{1,64}$/, 'must be 1 to 64 lower-case letters, digits, "_" or "-"');

/** One line of text that is stored unencrypted, such as a name. */
export const labelSchema = z
  .string()
  .trim()
  .min(1)
  .max(200)
  .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), 'must not hold control characters');

export const timestampSchema = z.iso.datetime();

export function fieldErrors(issue: z.core.$ZodIssue): FieldError[] {
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({
      field: [...issue.path, key].join('.'),
      message: 'is not a known field',
    }));
  }
  return [{ field: issue.path.join('.') || 'body', message: issue.message }];
}

function invalid(issues: readonly unknown[]): Problem {
  return Problem.invalid(...(issues as z.core.$ZodIssue[]).slice(0, 20).flatMap(fieldErrors).slice(0, 20));
}

export const validationPipe = new StandardSchemaValidationPipe({ exceptionFactory: invalid });

/** For values that are put together after the pipe has run, such as a merged PATCH. */
export function parseOrRefuse<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw invalid(parsed.error.issues);
  return parsed.data;
}

export function isUuid(value: string): boolean {
  return z.regexes.guid.test(value);
}

/** The `:id` of a route. What is no id at all gets the same answer as an id that nothing has. */
export function IdParam(name = 'id'): ParameterDecorator {
  return Param(name, {
    transform(value: string): string {
      if (!isUuid(value)) throw Problem.notFound('record');
      return value.toLowerCase();
    },
  });
}

export function SlugParam(): ParameterDecorator {
  return Param('slug', {
    transform: (slug: string): string => parseOrRefuse(z.object({ slug: slugSchema }), { slug }).slug,
  });
}

/** Sets a route's status and documents its body. */
export function Returns(schema: z.ZodType | undefined, status = 200): MethodDecorator {
  return applyDecorators(HttpCode(status), ApiResponse({ status, standardSchema: schema }));
}
