import type { MigrationInterface, QueryRunner } from 'typeorm';

/** The tables that `control` writes. `position` orders lists and is their cursor. */
export class Configuration1798156800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE workspaces (
        id uuid PRIMARY KEY,
        position bigserial,
        name text NOT NULL UNIQUE,
        revision uuid NOT NULL,
        settings jsonb NOT NULL,
        is_demo boolean NOT NULL DEFAULT false,
        created_at timestamptz NOT NULL
      );

      CREATE TABLE members (
        id uuid PRIMARY KEY,
        position bigserial,
        workspace_id uuid NOT NULL REFERENCES workspaces,
        name text NOT NULL,
        role text NOT NULL,
        token_hash text NOT NULL UNIQUE,
        created_at timestamptz NOT NULL,
        UNIQUE (workspace_id, name)
      );

      CREATE TABLE policies (
        id uuid PRIMARY KEY,
        position bigserial,
        workspace_id uuid NOT NULL REFERENCES workspaces,
        name text NOT NULL,
        revision uuid NOT NULL,
        enabled boolean NOT NULL,
        is_default boolean NOT NULL,
        shadow_mode boolean NOT NULL,
        default_verdict text NOT NULL,
        rule_count integer NOT NULL,
        last_rule_id integer NOT NULL,
        created_at timestamptz NOT NULL,
        updated_at timestamptz NOT NULL,
        UNIQUE (workspace_id, name),
        UNIQUE (workspace_id, id)
      );
      CREATE UNIQUE INDEX policies_one_default ON policies (workspace_id) WHERE is_default;

      -- Never changed, and kept after their policy is deleted: recorded decisions refer to them.
      -- json, because jsonb would reorder the keys and refuse a NUL in a clause's value.
      CREATE TABLE policy_revisions (
        revision uuid PRIMARY KEY,
        position bigserial,
        workspace_id uuid NOT NULL REFERENCES workspaces,
        policy_id uuid NOT NULL,
        document json NOT NULL,
        author text NOT NULL,
        created_at timestamptz NOT NULL
      );
      CREATE INDEX ON policy_revisions (policy_id, position);

      CREATE TABLE keys (
        id uuid PRIMARY KEY,
        position bigserial,
        workspace_id uuid NOT NULL REFERENCES workspaces,
        name text NOT NULL,
        subject text NOT NULL,
        scope text NOT NULL,
        key_hash text NOT NULL UNIQUE,
        bus_user text,
        firewall_policy_id uuid,
        rate_limit_per_second integer,
        exception json,
        created_at timestamptz NOT NULL,
        expires_at timestamptz,
        revoked_at timestamptz,
        FOREIGN KEY (workspace_id, firewall_policy_id) REFERENCES policies (workspace_id, id)
      );
      CREATE INDEX ON keys (workspace_id, position);
      CREATE INDEX ON keys (revoked_at) WHERE revoked_at IS NOT NULL;

      -- Kept after they are lifted: a grant that was open during a halt stays revoked.
      CREATE TABLE halts (
        id uuid PRIMARY KEY,
        position bigserial,
        workspace_id uuid NOT NULL REFERENCES workspaces,
        scope text NOT NULL,
        value text,
        reason text,
        created_by text NOT NULL,
        created_at timestamptz NOT NULL,
        lifted_at timestamptz
      );
      CREATE INDEX ON halts (workspace_id, coalesce(lifted_at, 'infinity'));
      CREATE INDEX ON halts (workspace_id) WHERE lifted_at IS NULL;

      -- Signs decision ids. Apart from workspaces, so that no query for those returns it.
      CREATE TABLE workspace_secrets (
        workspace_id uuid PRIMARY KEY REFERENCES workspaces,
        decision_secret text NOT NULL
      );

      CREATE TABLE control_outbox (
        position bigserial PRIMARY KEY,
        workspace_id uuid NOT NULL,
        event text NOT NULL
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'DROP TABLE control_outbox, workspace_secrets, halts, keys, policy_revisions, policies, members, workspaces',
    );
  }
}
