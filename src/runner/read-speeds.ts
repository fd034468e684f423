import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { ToolStep } from '../../workflows/contract.js';
import type { Execution } from '../executions/execution.entity.js';

const QUICK_MS = 500;

type Call = Pick<Execution, 'id' | 'project_id' | 'tool' | 'effect'>;

/** Learns which reads are quick enough to run as local activities. A tool is slow until it has been seen to be quick. */
@Injectable()
export class ReadSpeeds {
  private readonly quick = new LRUCache<string, boolean>({ max: 10_000 });

  observe({ project_id, tool }: Call, durationMs: number): void {
    this.quick.set(`${project_id} ${tool}`, durationMs <= QUICK_MS);
  }

  stepFor({ id, project_id, tool, effect }: Call): ToolStep {
    const isQuick = effect === 'read' && this.quick.get(`${project_id} ${tool}`);
    return { id, tool, mode: isQuick ? 'quick_read' : effect };
  }
}
