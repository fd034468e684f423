import { isGrpcServiceError } from '@temporalio/client';

export const GRPC = {
  invalidArgument: 3,
  notFound: 5,
  alreadyExists: 6,
  permissionDenied: 7,
  unimplemented: 12,
  unauthenticated: 16,
} as const;

/** The SDK wraps some of gRPC's errors in its own. */
export function hasCode(error: unknown, ...codes: number[]): boolean {
  if (isGrpcServiceError(error)) return codes.includes(error.code);
  return error instanceof Error && hasCode(error.cause, ...codes);
}
