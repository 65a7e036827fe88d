import type { MigrationInterface, QueryRunner } from 'typeorm';

/** The tables that `audit` writes. */
export class Record1798156800001 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE chain_heads (
        workspace_id uuid PRIMARY KEY,
        seq bigint NOT NULL,
        hash bytea NOT NULL
      );

      -- body is the very text that was hashed; the columns after it are copies to search by.
      CREATE TABLE events (
        workspace_id uuid NOT NULL,
        seq bigint NOT NULL,
        hash bytea NOT NULL,
        body text NOT NULL,
        id uuid NOT NULL UNIQUE,
        at timestamptz NOT NULL,
        type text NOT NULL,
        decision_id text COLLATE "C",
        approval_id text COLLATE "C",
        trace_id text COLLATE "C",
        verdict text,
        reason_code text,
        rule text,
        stage text,
        tool_name text COLLATE "C",
        subject text,
        runner_id text,
        run_id text COLLATE "C",
        session_id text COLLATE "C",
        exception boolean NOT NULL,
        PRIMARY KEY (workspace_id, seq)
      );
      -- A decision itself is found by its id, which its decision_id starts with.
      CREATE INDEX ON events (decision_id) WHERE type <> 'decision';
      CREATE INDEX ON events (approval_id) WHERE approval_id IS NOT NULL;
      CREATE INDEX ON events (trace_id) WHERE trace_id IS NOT NULL;
      CREATE INDEX ON events (workspace_id, tool_name, seq) WHERE tool_name IS NOT NULL;
      CREATE INDEX ON events (workspace_id, run_id, seq) WHERE run_id IS NOT NULL;
      CREATE INDEX ON events (workspace_id, session_id, seq) WHERE session_id IS NOT NULL;
      CREATE INDEX ON events (workspace_id, seq) WHERE type = 'change';
      CREATE INDEX ON events (workspace_id, seq) WHERE verdict = 'deny';
      CREATE INDEX ON events (workspace_id, seq) WHERE type = 'approval';
      CREATE INDEX ON events (workspace_id, seq) WHERE exception;
      CREATE INDEX ON events USING brin (at);

      CREATE TABLE unreadable_events (
        digest bytea PRIMARY KEY,
        line bytea NOT NULL,
        received_at timestamptz NOT NULL DEFAULT clock_timestamp()
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE unreadable_events, events, chain_heads');
  }
}
