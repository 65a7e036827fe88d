import type { MigrationInterface, QueryRunner } from 'typeorm';

/** The tables that `audit` writes. */
export class Record1798156800001 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- head and floor are signed checkpoints: of the last entry, and of the last that retention removed.
      CREATE TABLE chains (
        workspace_id uuid PRIMARY KEY,
        seq bigint NOT NULL DEFAULT 0,
        head text,
        floor_seq bigint NOT NULL DEFAULT 0,
        floor text
      );

      CREATE TABLE checkpoints (
        workspace_id uuid NOT NULL,
        seq bigint NOT NULL,
        at timestamptz NOT NULL,
        statement text NOT NULL,
        is_published boolean NOT NULL,
        PRIMARY KEY (workspace_id, seq)
      );
      CREATE INDEX ON checkpoints (workspace_id, at);

      -- Entries that follow each other in a chain, one on a line: the hash, a space, and the very text that was hashed.
      -- week is the Monday before they were stored, and never goes back along a chain.
      CREATE TABLE event_blocks (
        week date NOT NULL,
        workspace_id uuid NOT NULL,
        first_seq bigint NOT NULL,
        last_seq bigint NOT NULL CHECK (last_seq - first_seq BETWEEN 0 AND 63),
        at timestamptz NOT NULL,
        entries text NOT NULL,
        summaries text NOT NULL
      ) PARTITION BY RANGE (week);
      -- Not unique: a row that someone else put in must show as a fault, and not stop the record.
      CREATE INDEX ON event_blocks (workspace_id, first_seq, last_seq);
      -- The default method is as good but for its cost, and is all that some servers have.
      DO $$ BEGIN
        ALTER TABLE event_blocks ALTER entries SET COMPRESSION lz4, ALTER summaries SET COMPRESSION lz4;
      EXCEPTION WHEN feature_not_supported THEN NULL;
      END $$;

      -- For people with SQL. The services do not use it.
      CREATE VIEW events AS
        SELECT workspace_id, week, first_seq + place - 1 AS seq, left(line, 64) AS hash, substr(line, 66) AS body
        FROM event_blocks, string_to_table(entries, E'\\n') WITH ORDINALITY AS entry (line, place);

      -- The index: which entries, of those that were stored together, have which values.
      CREATE TABLE event_terms (
        week date NOT NULL,
        workspace_id uuid NOT NULL,
        key bigint NOT NULL,
        first_seq bigint NOT NULL,
        last_seq bigint NOT NULL,
        postings bytea NOT NULL
      ) PARTITION BY RANGE (week);
      ALTER TABLE event_terms ALTER postings SET STORAGE EXTERNAL;
      CREATE INDEX ON event_terms (workspace_id, key, first_seq, last_seq);

      -- Where each span of a chain is, and of what times, so that a query goes to one partition.
      CREATE TABLE event_spans (
        workspace_id uuid NOT NULL,
        number bigint NOT NULL,
        week date NOT NULL,
        first_seq bigint NOT NULL,
        last_seq bigint NOT NULL,
        first_at timestamptz NOT NULL,
        last_at timestamptz NOT NULL,
        PRIMARY KEY (workspace_id, number, week)
      );

      CREATE TABLE unreadable_events (
        workspace_id uuid NOT NULL,
        digest text NOT NULL,
        line bytea NOT NULL,
        received_at timestamptz NOT NULL,
        PRIMARY KEY (workspace_id, digest)
      );

      CREATE TABLE roll_ups (
        workspace_id uuid NOT NULL,
        scope text NOT NULL,
        name text COLLATE "C" NOT NULL,
        last_seq bigint NOT NULL,
        first_at timestamptz NOT NULL,
        last_at timestamptz NOT NULL,
        totals text NOT NULL,
        PRIMARY KEY (workspace_id, scope, name)
      );
      CREATE INDEX ON roll_ups (workspace_id, scope, last_seq);

      CREATE TABLE roll_up_marks (
        workspace_id uuid PRIMARY KEY,
        seq bigint NOT NULL
      );

      -- Backtests and suggestions. attempts is also the lease: only the latest attempt may write.
      CREATE TABLE studies (
        id uuid PRIMARY KEY,
        workspace_id uuid NOT NULL,
        kind text NOT NULL,
        state text NOT NULL,
        request text NOT NULL,
        attempts integer NOT NULL DEFAULT 0,
        done bigint NOT NULL DEFAULT 0,
        total bigint NOT NULL DEFAULT 0,
        result text,
        failure text,
        created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
        touched_at timestamptz NOT NULL DEFAULT clock_timestamp()
      );
      CREATE INDEX ON studies (workspace_id) WHERE state IN ('queued', 'running');
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP VIEW events;
      DROP TABLE studies, roll_up_marks, roll_ups, unreadable_events, event_spans, event_terms, event_blocks,
        checkpoints, chains`);
  }
}
