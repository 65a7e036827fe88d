import type { MigrationInterface, QueryRunner } from 'typeorm';

/** `control` writes the servers, tools, actions and skills, and `gateway` the artifacts and dispatches. */
export class Upstreams1798156800005 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- revision changes with the settings that a connection is made with.
      CREATE TABLE mcp_servers (
        id uuid PRIMARY KEY,
        position bigserial,
        workspace_id uuid NOT NULL REFERENCES workspaces,
        name text NOT NULL,
        transport text NOT NULL,
        endpoint text,
        auth_mode text NOT NULL,
        sealed_auth bytea,
        allow_private boolean NOT NULL,
        enabled boolean NOT NULL,
        revision uuid NOT NULL,
        is_pinned boolean NOT NULL DEFAULT false,
        status text NOT NULL DEFAULT 'unknown',
        status_detail text,
        protocol_version text,
        probed_at timestamptz,
        tool_count integer NOT NULL DEFAULT 0,
        withheld_count integer NOT NULL DEFAULT 0,
        created_at timestamptz NOT NULL,
        UNIQUE (workspace_id, name)
      );

      CREATE TABLE mcp_tools (
        server_id uuid NOT NULL REFERENCES mcp_servers ON DELETE CASCADE,
        name text NOT NULL,
        position bigserial,
        offered json,
        offered_digest text,
        accepted json,
        accepted_digest text,
        state text GENERATED ALWAYS AS (CASE
          WHEN offered_digest IS NULL THEN 'gone'
          WHEN accepted_digest IS NULL THEN 'new'
          WHEN accepted_digest = offered_digest THEN 'accepted'
          ELSE 'changed' END) STORED,
        PRIMARY KEY (server_id, name)
      );

      CREATE TABLE actions (
        id uuid PRIMARY KEY,
        position bigserial,
        workspace_id uuid NOT NULL REFERENCES workspaces,
        name text NOT NULL,
        description text NOT NULL,
        request json NOT NULL,
        input_schema json NOT NULL,
        idempotent boolean NOT NULL,
        timeout_seconds integer NOT NULL,
        auth_mode text NOT NULL,
        sealed_auth bytea,
        allow_private boolean NOT NULL,
        enabled boolean NOT NULL,
        revision uuid NOT NULL,
        created_at timestamptz NOT NULL,
        UNIQUE (workspace_id, name)
      );

      -- content is what was registered, for a rescan.
      CREATE TABLE skills (
        id uuid PRIMARY KEY,
        position bigserial,
        workspace_id uuid NOT NULL REFERENCES workspaces,
        name text NOT NULL,
        description text NOT NULL,
        source text NOT NULL,
        content json,
        tools json NOT NULL,
        mode text NOT NULL,
        mode_set_by text,
        digest text,
        scan json,
        scanned_at timestamptz,
        created_at timestamptz NOT NULL,
        UNIQUE (workspace_id, name)
      );

      -- digest is null while the upload goes on.
      CREATE TABLE artifacts (
        id uuid PRIMARY KEY,
        workspace_id uuid NOT NULL REFERENCES workspaces,
        subject text NOT NULL,
        digest text,
        size bigint NOT NULL,
        expires_at timestamptz NOT NULL
      );
      CREATE INDEX ON artifacts (workspace_id, subject, digest);
      CREATE INDEX ON artifacts (expires_at);

      CREATE TABLE artifact_chunks (
        artifact_id uuid NOT NULL REFERENCES artifacts ON DELETE CASCADE,
        number integer NOT NULL,
        sealed bytea NOT NULL,
        PRIMARY KEY (artifact_id, number)
      );
      ALTER TABLE artifact_chunks ALTER sealed SET STORAGE EXTERNAL;

      -- id follows from the workspace, subject and operation_id. state is null until something is sent.
      CREATE TABLE dispatches (
        id uuid PRIMARY KEY,
        position bigserial,
        workspace_id uuid NOT NULL REFERENCES workspaces,
        subject text NOT NULL,
        operation_id text NOT NULL,
        action text NOT NULL,
        artifact text,
        request_digest text NOT NULL,
        state text,
        reason text NOT NULL DEFAULT '',
        may_run_again boolean NOT NULL DEFAULT false,
        decision_id text,
        runs integer NOT NULL DEFAULT 0,
        sealed_result bytea,
        settled_by text,
        lease uuid,
        leased_until timestamptz,
        run_lease uuid,
        created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
        updated_at timestamptz NOT NULL DEFAULT clock_timestamp()
      );
      CREATE INDEX ON dispatches (workspace_id, position);
      CREATE UNIQUE INDEX ON dispatches (workspace_id, action, operation_id);
      CREATE INDEX ON dispatches (request_digest) WHERE state IN ('running', 'unknown');

      CREATE TABLE gateway_outbox (
        position bigserial PRIMARY KEY,
        workspace_id uuid NOT NULL,
        event text NOT NULL
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'DROP TABLE gateway_outbox, dispatches, artifact_chunks, artifacts, skills, actions, mcp_tools, mcp_servers',
    );
  }
}
