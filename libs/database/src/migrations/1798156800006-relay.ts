import type { MigrationInterface, QueryRunner } from 'typeorm';

/** `control` writes the providers, and `gateway` the rest. */
export class Relay1798156800006 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE providers (
        id uuid PRIMARY KEY,
        position bigserial,
        workspace_id uuid NOT NULL REFERENCES workspaces,
        name text NOT NULL,
        api text NOT NULL,
        base_url text NOT NULL,
        model_glob text NOT NULL,
        prices json NOT NULL,
        sealed_auth bytea,
        has_api_key boolean GENERATED ALWAYS AS (sealed_auth IS NOT NULL) STORED,
        allow_private boolean NOT NULL,
        enabled boolean NOT NULL,
        revision uuid NOT NULL,
        created_at timestamptz NOT NULL,
        UNIQUE (workspace_id, name)
      );

      -- request_digest covers the workspace and the subject. sealed is null once the reply was given.
      CREATE TABLE held_replies (
        id uuid PRIMARY KEY,
        position bigserial,
        workspace_id uuid NOT NULL REFERENCES workspaces,
        request_digest text NOT NULL,
        approval_ids text[] NOT NULL,
        sealed bytea,
        expires_at timestamptz NOT NULL
      );
      CREATE INDEX ON held_replies (request_digest);
      CREATE INDEX ON held_replies (expires_at);

      -- The calls that a provider remembers and the agent never saw.
      CREATE TABLE unanswered_calls (
        id uuid PRIMARY KEY,
        position bigserial,
        workspace_id uuid NOT NULL REFERENCES workspaces,
        thread_digest text NOT NULL,
        sealed_answers bytea NOT NULL,
        expires_at timestamptz NOT NULL
      );
      CREATE INDEX ON unanswered_calls (thread_digest);
      CREATE INDEX ON unanswered_calls (expires_at);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE unanswered_calls, held_replies, providers');
  }
}
