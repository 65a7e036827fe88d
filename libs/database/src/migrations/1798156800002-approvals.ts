import type { MigrationInterface, QueryRunner } from 'typeorm';

/** The tables that `approvals` writes. */
export class Approvals1798156800002 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- held is the call as events tell it: redacted, and without its arguments.
      -- runs has the digest of each run and session id that asked for it, with the time that it first did.
      CREATE TABLE approvals (
        id uuid PRIMARY KEY,
        position bigserial,
        workspace_id uuid NOT NULL,
        subject text NOT NULL,
        runs jsonb NOT NULL,
        call_digest text COLLATE "C" NOT NULL,
        state text NOT NULL,
        reason text,
        held json NOT NULL,
        terms json NOT NULL,
        rule_digest text NOT NULL,
        reviews json NOT NULL,
        sealed_call bytea NOT NULL,
        sealed_arguments bytea NOT NULL,
        created_at timestamptz NOT NULL,
        expires_at timestamptz(3) NOT NULL
      );
      CREATE UNIQUE INDEX approvals_one_open ON approvals (call_digest) WHERE state IN ('pending', 'approved');
      CREATE INDEX ON approvals (call_digest, position);
      CREATE INDEX ON approvals (workspace_id, position);
      CREATE INDEX ON approvals (workspace_id, subject) WHERE state IN ('pending', 'approved');
      CREATE INDEX ON approvals (expires_at) WHERE state IN ('pending', 'approved');

      -- digest is of the workspace, the subject and the operation_id, which together are too long for an index.
      -- retries counts the runs after the first under approval_id.
      CREATE TABLE operations (
        digest text COLLATE "C" PRIMARY KEY,
        workspace_id uuid NOT NULL,
        subject text NOT NULL,
        operation_id text NOT NULL,
        call_digest text NOT NULL,
        state text NOT NULL,
        runs integer NOT NULL,
        decision_id text COLLATE "C" NOT NULL UNIQUE,
        result json,
        approval_id uuid,
        retries integer NOT NULL,
        updated_at timestamptz NOT NULL
      );

      CREATE TABLE attempts (
        digest text COLLATE "C" PRIMARY KEY,
        decision_id text COLLATE "C" NOT NULL UNIQUE,
        decision json NOT NULL,
        reviewers integer NOT NULL,
        expires_at timestamptz NOT NULL
      );

      CREATE TABLE webhooks (
        id uuid PRIMARY KEY,
        position bigserial,
        workspace_id uuid NOT NULL,
        name text NOT NULL,
        format text NOT NULL,
        events text[] NOT NULL,
        min_severity text NOT NULL,
        origin text NOT NULL,
        header_names text[] NOT NULL,
        allow_private boolean NOT NULL,
        allow_callbacks boolean NOT NULL,
        enabled boolean NOT NULL,
        sealed bytea NOT NULL,
        created_at timestamptz NOT NULL
      );
      CREATE INDEX ON webhooks (workspace_id, position);

      CREATE TABLE webhook_deliveries (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        position bigserial,
        webhook_id uuid NOT NULL REFERENCES webhooks ON DELETE CASCADE,
        type text NOT NULL,
        approval_id uuid,
        finding_id uuid,
        event_id uuid NOT NULL,
        event json NOT NULL,
        state text NOT NULL DEFAULT 'pending',
        attempts integer NOT NULL DEFAULT 0,
        last_result text,
        created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
        next_attempt_at timestamptz DEFAULT clock_timestamp(),
        UNIQUE (webhook_id, event_id)
      );
      CREATE INDEX ON webhook_deliveries (webhook_id, position);
      CREATE INDEX ON webhook_deliveries (webhook_id, next_attempt_at) WHERE state = 'pending';
      CREATE INDEX ON webhook_deliveries (created_at);

      CREATE TABLE approvals_outbox (
        position bigserial PRIMARY KEY,
        workspace_id uuid NOT NULL,
        event text NOT NULL
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'DROP TABLE approvals_outbox, webhook_deliveries, webhooks, attempts, operations, approvals',
    );
  }
}
