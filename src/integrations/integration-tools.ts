import { Injectable } from '@nestjs/common';
import type { z } from 'zod';
import type { ProjectConfig } from '../configuration/project-config.js';
import type { Tool } from '../executions/tool.js';
import type { FieldError } from '../platform/http/problem.js';
import type { integrationToolSchema } from './connection.resource.js';
import { Connections } from './connections.js';
import { integrationTool } from './integration-tool.js';

type Definition = z.output<typeof integrationToolSchema>;

/** The `integration` kind of tool: one operation of one connection. */
@Injectable()
export class IntegrationTools {
  constructor(private readonly connections: Connections) {}

  /** Undefined once the connection is gone or no longer has the operation. */
  build(project: ProjectConfig, name: string, definition: Definition): Tool | undefined {
    const link = this.connections.link(project, definition.connection);
    const operation = link?.connector.operations.find((each) => each.name === definition.operation);
    if (!link || !operation) return undefined;
    const { title = operation.title, description = operation.description } = definition;
    return integrationTool(name, link, { ...operation, title, description });
  }

  check(project: ProjectConfig, { connection, operation }: Definition): FieldError[] {
    const connector = this.connections.link(project, connection)?.connector;
    if (!connector) return [{ field: 'connection', message: `there is no connection "${connection}"` }];
    const names = connector.operations.map(({ name }) => name);
    return names.includes(operation)
      ? []
      : [{ field: 'operation', message: `${connector.name} has: ${names.join(', ')}` }];
  }
}
