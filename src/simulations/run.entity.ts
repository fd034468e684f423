import { Column, PrimaryColumn } from 'typeorm';
import type { Sealed } from '../platform/crypto/cipher.js';
import { NullableColumn, SealedColumn, Table } from '../platform/database/table.js';
import type { Report, ResultStatus, RunStatus } from './run.schema.js';

/** Some saved tests, each played `repeat` times. */
@Table('simulation_runs')
export class SimulationRun {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') project_id!: string;
  @Column('text', { array: true }) simulations!: string[];
  @Column('integer') repeat!: number;
  @Column('text') status!: RunStatus;
  /** The process that plays it keeps moving this on. Once it has passed, the run is interrupted. */
  @Column('timestamptz') alive_until!: Date;
  @Column('timestamptz') created_at!: Date;
  @NullableColumn('timestamptz') finished_at!: Date | null;
}

/** One playing of one test. */
@Table('simulation_results')
export class SimulationResult {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') project_id!: string;
  @Column('uuid') run_id!: string;
  @Column('text') simulation!: string;
  @Column('integer') attempt!: number;
  @Column('text') status!: ResultStatus;
  @NullableColumn('uuid') conversation_id!: string | null;
  @SealedColumn() report!: Sealed<Report>;
  @Column('integer') duration_ms!: number;
}
