import type { MigrationInterface, QueryRunner } from 'typeorm';

/** `gateway` writes it. */
export class Hooks1798156800007 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- Calls that a coding agent may run, until it tells how they ended.
      CREATE TABLE hook_calls (
        decision_id text PRIMARY KEY,
        workspace_id uuid NOT NULL,
        digest text NOT NULL,
        allowed_at timestamptz NOT NULL DEFAULT clock_timestamp()
      );
      CREATE INDEX ON hook_calls (workspace_id, digest, allowed_at);
      CREATE INDEX ON hook_calls (allowed_at);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE hook_calls');
  }
}
