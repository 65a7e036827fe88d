import type { MigrationInterface, QueryRunner } from 'typeorm';

const RELAYS = ['anomaly_outbox', 'anomaly_announcements', 'anomaly_notices', 'anomaly_halts'];

/** The tables that `anomaly` writes. JSON is kept as text, which takes any name that an agent chose. */
export class Anomalies1798156800003 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- One row. Whoever locks it may read the stream. Every event up to read_through has been seen.
      CREATE TABLE anomaly_progress (
        cursor bigint NOT NULL,
        read_through timestamptz NOT NULL,
        alive_at timestamptz NOT NULL
      );
      INSERT INTO anomaly_progress VALUES (0, 'epoch', now());

      CREATE TABLE anomaly_outages (
        began_at timestamptz NOT NULL,
        ended_at timestamptz PRIMARY KEY
      );

      -- Whoever locks a row may change that workspace's tools, memory and findings.
      CREATE TABLE anomaly_workspaces (
        workspace_id uuid PRIMARY KEY,
        profile text NOT NULL
      );

      -- Decisions that were counted, by the time in their ids. Compressing them would cost more than checking them.
      CREATE TABLE anomaly_calls (
        slot bigint PRIMARY KEY,
        calls text NOT NULL
      );
      ALTER TABLE anomaly_calls ALTER calls SET STORAGE EXTERNAL;

      -- Every key below is a digest of a name. due_at is when the tool's next hour is judged as a whole.
      CREATE TABLE anomaly_tools (
        workspace_id uuid NOT NULL,
        key text COLLATE "C" NOT NULL,
        meter text NOT NULL,
        history bytea,
        due_at timestamptz NOT NULL,
        PRIMARY KEY (workspace_id, key)
      ) WITH (fillfactor = 70);
      CREATE INDEX ON anomaly_tools (due_at);

      CREATE TABLE anomaly_memory (
        workspace_id uuid NOT NULL,
        shelf text COLLATE "C" NOT NULL,
        key text COLLATE "C" NOT NULL,
        value text NOT NULL,
        expires_at timestamptz NOT NULL,
        PRIMARY KEY (workspace_id, shelf, key)
      ) WITH (fillfactor = 70);
      CREATE INDEX ON anomaly_memory (expires_at);

      -- Entries of anomaly_memory and meters of anomaly_tools that are newer than their rows.
      CREATE TABLE anomaly_packs (
        workspace_id uuid NOT NULL,
        shelf text COLLATE "C" NOT NULL,
        part int NOT NULL,
        entries text NOT NULL,
        PRIMARY KEY (workspace_id, shelf, part)
      );
      ALTER TABLE anomaly_packs ALTER entries SET STORAGE EXTERNAL;

      -- open_key and ends_at are null once the finding is resolved.
      CREATE TABLE findings (
        id uuid PRIMARY KEY,
        position bigserial,
        workspace_id uuid NOT NULL,
        kind text NOT NULL,
        severity text NOT NULL,
        tool_name text COLLATE "C" NOT NULL,
        open_key text COLLATE "C",
        ends_at timestamptz,
        incident text NOT NULL,
        changed_at timestamptz NOT NULL DEFAULT now()
      );
      CREATE INDEX ON findings (workspace_id, position);
      CREATE INDEX ON findings (workspace_id, open_key) WHERE open_key IS NOT NULL;
      CREATE INDEX ON findings (ends_at) WHERE ends_at IS NOT NULL;
      CREATE INDEX ON findings (changed_at) WHERE ends_at IS NULL;

      CREATE TABLE finding_events (
        workspace_id uuid NOT NULL,
        sequence bigint NOT NULL,
        id uuid NOT NULL UNIQUE,
        at timestamptz NOT NULL,
        event text NOT NULL,
        PRIMARY KEY (workspace_id, sequence)
      );
      CREATE INDEX ON finding_events (workspace_id, at);
      CREATE INDEX ON finding_events (at);

      CREATE TABLE snoozes (
        id uuid PRIMARY KEY,
        position bigserial,
        workspace_id uuid NOT NULL,
        kind text,
        tool_name text,
        until timestamptz NOT NULL,
        reason text,
        created_by text NOT NULL,
        created_at timestamptz NOT NULL
      );
      CREATE INDEX ON snoozes (workspace_id, until);
    `);
    for (const table of RELAYS) {
      await runner.query(
        `CREATE TABLE ${table} (position bigserial PRIMARY KEY, workspace_id uuid NOT NULL, event text NOT NULL)`,
      );
    }
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE ${RELAYS.join(', ')}, snoozes, finding_events, findings, anomaly_packs, anomaly_memory,
        anomaly_tools, anomaly_calls, anomaly_workspaces, anomaly_outages, anomaly_progress`);
  }
}
