import { applyDecorators, createParamDecorator, SetMetadata, type ExecutionContext } from '@nestjs/common';
import { ApiBearerAuth, ApiExtension } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import type { ProjectConfig } from '../configuration/project-config.js';

export const ROLES = ['admin', 'manager', 'support', 'service'] as const;
export type Role = (typeof ROLES)[number];

/** Who is making a request. Services take it first and scope every look-up to its project. */
export interface Caller {
  keyId: string;
  name: string;
  role: Role;
  project: ProjectConfig;
  /** Set when a customer's browser calls, with a token that the key issued. */
  browserToken?: { conversationId: string; stillHolds: () => Promise<boolean> };
}

export type CallerRequest = FastifyRequest & { caller?: Caller };

export const ACCESS = 'access';
export type Access = 'public' | 'root' | Role[];

function requireAccess(access: Access): MethodDecorator {
  const documented = [SetMetadata(ACCESS, access), ApiExtension('x-access', access)];
  return applyDecorators(...documented, ...(access === 'public' ? [] : [ApiBearerAuth()]));
}

/** Opens a route to `admin` keys and to these roles. A route with no access decorator is closed to all. */
export const Allow = (...roles: Role[]): MethodDecorator => requireAccess(['admin', ...roles]);
export const RootOnly = (): MethodDecorator => requireAccess('root');
export const Public = (): MethodDecorator => requireAccess('public');

export const TAKES_BROWSER_TOKEN = 'takes-browser-token';

/** Also opens a route to the browser token of the conversation that its `:id` names. */
export const AllowBrowser = (): MethodDecorator =>
  applyDecorators(SetMetadata(TAKES_BROWSER_TOKEN, true), ApiExtension('x-browser-token', true));

export const Who = createParamDecorator(
  (_: unknown, context: ExecutionContext) => context.switchToHttp().getRequest<CallerRequest>().caller,
);
