import type { MigrationInterface, QueryRunner } from 'typeorm';

/** `control` writes it. */
export class Autonomy1798156800004 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- id is that of the change's event.
      CREATE TABLE autonomy_changes (
        id uuid PRIMARY KEY,
        position bigserial,
        workspace_id uuid NOT NULL REFERENCES workspaces,
        level text NOT NULL,
        before json NOT NULL,
        after json NOT NULL,
        is_undone boolean NOT NULL DEFAULT false
      );
      CREATE INDEX ON autonomy_changes (workspace_id, position);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE autonomy_changes');
  }
}
