
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.actions (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    workspace_id uuid NOT NULL,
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
    created_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.actions_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.actions_position_seq OWNED BY public.actions."position";
CREATE TABLE public.anomaly_announcements (
    "position" bigint NOT NULL,
    workspace_id uuid NOT NULL,
    event text NOT NULL
);
CREATE SEQUENCE public.anomaly_announcements_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.anomaly_announcements_position_seq OWNED BY public.anomaly_announcements."position";
CREATE TABLE public.anomaly_calls (
    slot bigint NOT NULL,
    calls text NOT NULL
);
ALTER TABLE ONLY public.anomaly_calls ALTER COLUMN calls SET STORAGE EXTERNAL;
CREATE TABLE public.anomaly_halts (
    "position" bigint NOT NULL,
    workspace_id uuid NOT NULL,
    event text NOT NULL
);
CREATE SEQUENCE public.anomaly_halts_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.anomaly_halts_position_seq OWNED BY public.anomaly_halts."position";
CREATE TABLE public.anomaly_memory (
    workspace_id uuid NOT NULL,
    shelf text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL,
    expires_at timestamp with time zone NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE public.anomaly_notices (
    "position" bigint NOT NULL,
    workspace_id uuid NOT NULL,
    event text NOT NULL
);
CREATE SEQUENCE public.anomaly_notices_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.anomaly_notices_position_seq OWNED BY public.anomaly_notices."position";
CREATE TABLE public.anomaly_outages (
    began_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone NOT NULL
);
CREATE TABLE public.anomaly_outbox (
    "position" bigint NOT NULL,
    workspace_id uuid NOT NULL,
    event text NOT NULL
);
CREATE SEQUENCE public.anomaly_outbox_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.anomaly_outbox_position_seq OWNED BY public.anomaly_outbox."position";
CREATE TABLE public.anomaly_packs (
    workspace_id uuid NOT NULL,
    shelf text NOT NULL COLLATE pg_catalog."C",
    part integer NOT NULL,
    entries text NOT NULL
);
ALTER TABLE ONLY public.anomaly_packs ALTER COLUMN entries SET STORAGE EXTERNAL;
CREATE TABLE public.anomaly_progress (
    cursor bigint NOT NULL,
    read_through timestamp with time zone NOT NULL,
    alive_at timestamp with time zone NOT NULL
);
CREATE TABLE public.anomaly_tools (
    workspace_id uuid NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    meter text NOT NULL,
    history bytea,
    due_at timestamp with time zone NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE public.anomaly_workspaces (
    workspace_id uuid NOT NULL,
    profile text NOT NULL
);
CREATE TABLE public.approvals (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    workspace_id uuid NOT NULL,
    subject text NOT NULL,
    runs jsonb NOT NULL,
    call_digest text NOT NULL COLLATE pg_catalog."C",
    state text NOT NULL,
    reason text,
    held json NOT NULL,
    terms json NOT NULL,
    rule_digest text NOT NULL,
    reviews json NOT NULL,
    sealed_call bytea NOT NULL,
    sealed_arguments bytea NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.approvals_outbox (
    "position" bigint NOT NULL,
    workspace_id uuid NOT NULL,
    event text NOT NULL
);
CREATE SEQUENCE public.approvals_outbox_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.approvals_outbox_position_seq OWNED BY public.approvals_outbox."position";
CREATE SEQUENCE public.approvals_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.approvals_position_seq OWNED BY public.approvals."position";
CREATE TABLE public.artifact_chunks (
    artifact_id uuid NOT NULL,
    number integer NOT NULL,
    sealed bytea NOT NULL
);
ALTER TABLE ONLY public.artifact_chunks ALTER COLUMN sealed SET STORAGE EXTERNAL;
CREATE TABLE public.artifacts (
    id uuid NOT NULL,
    workspace_id uuid NOT NULL,
    subject text NOT NULL,
    digest text,
    size bigint NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.attempts (
    digest text NOT NULL COLLATE pg_catalog."C",
    decision_id text NOT NULL COLLATE pg_catalog."C",
    decision json NOT NULL,
    reviewers integer NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.autonomy_changes (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    workspace_id uuid NOT NULL,
    level text NOT NULL,
    before json NOT NULL,
    after json NOT NULL,
    is_undone boolean DEFAULT false NOT NULL
);
CREATE SEQUENCE public.autonomy_changes_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.autonomy_changes_position_seq OWNED BY public.autonomy_changes."position";
CREATE TABLE public.chains (
    workspace_id uuid NOT NULL,
    seq bigint DEFAULT 0 NOT NULL,
    head text,
    floor_seq bigint DEFAULT 0 NOT NULL,
    floor text
);
CREATE TABLE public.checkpoints (
    workspace_id uuid NOT NULL,
    seq bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    statement text NOT NULL,
    is_published boolean NOT NULL
);
CREATE TABLE public.control_outbox (
    "position" bigint NOT NULL,
    workspace_id uuid NOT NULL,
    event text NOT NULL
);
CREATE SEQUENCE public.control_outbox_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.control_outbox_position_seq OWNED BY public.control_outbox."position";
CREATE TABLE public.dispatches (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    workspace_id uuid NOT NULL,
    subject text NOT NULL,
    operation_id text NOT NULL,
    action text NOT NULL,
    artifact text,
    request_digest text NOT NULL,
    state text,
    reason text DEFAULT ''::text NOT NULL,
    may_run_again boolean DEFAULT false NOT NULL,
    decision_id text,
    runs integer DEFAULT 0 NOT NULL,
    sealed_result bytea,
    settled_by text,
    lease uuid,
    leased_until timestamp with time zone,
    run_lease uuid,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
CREATE SEQUENCE public.dispatches_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.dispatches_position_seq OWNED BY public.dispatches."position";
CREATE TABLE public.event_blocks (
    week date NOT NULL,
    workspace_id uuid NOT NULL,
    first_seq bigint NOT NULL,
    last_seq bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    entries text NOT NULL,
    summaries text NOT NULL,
    CONSTRAINT event_blocks_check CHECK ((((last_seq - first_seq) >= 0) AND ((last_seq - first_seq) <= 63)))
)
PARTITION BY RANGE (week);
ALTER TABLE ONLY public.event_blocks ALTER COLUMN entries SET COMPRESSION lz4;
ALTER TABLE ONLY public.event_blocks ALTER COLUMN summaries SET COMPRESSION lz4;
CREATE TABLE public.event_blocks_2026_12_28 (
    week date NOT NULL,
    workspace_id uuid NOT NULL,
    first_seq bigint NOT NULL,
    last_seq bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    entries text NOT NULL,
    summaries text NOT NULL,
    CONSTRAINT event_blocks_check CHECK ((((last_seq - first_seq) >= 0) AND ((last_seq - first_seq) <= 63)))
);
ALTER TABLE ONLY public.event_blocks_2026_12_28 ALTER COLUMN entries SET COMPRESSION lz4;
ALTER TABLE ONLY public.event_blocks_2026_12_28 ALTER COLUMN summaries SET COMPRESSION lz4;
CREATE TABLE public.event_spans (
    workspace_id uuid NOT NULL,
    number bigint NOT NULL,
    week date NOT NULL,
    first_seq bigint NOT NULL,
    last_seq bigint NOT NULL,
    first_at timestamp with time zone NOT NULL,
    last_at timestamp with time zone NOT NULL
);
CREATE TABLE public.event_terms (
    week date NOT NULL,
    workspace_id uuid NOT NULL,
    key bigint NOT NULL,
    first_seq bigint NOT NULL,
    last_seq bigint NOT NULL,
    postings bytea NOT NULL
)
PARTITION BY RANGE (week);
ALTER TABLE ONLY public.event_terms ALTER COLUMN postings SET STORAGE EXTERNAL;
CREATE TABLE public.event_terms_2026_12_28 (
    week date NOT NULL,
    workspace_id uuid NOT NULL,
    key bigint NOT NULL,
    first_seq bigint NOT NULL,
    last_seq bigint NOT NULL,
    postings bytea NOT NULL
);
ALTER TABLE ONLY public.event_terms_2026_12_28 ALTER COLUMN postings SET STORAGE EXTERNAL;
CREATE VIEW public.events AS
 SELECT event_blocks.workspace_id,
    event_blocks.week,
    ((event_blocks.first_seq + entry.place) - 1) AS seq,
    "left"(entry.line, 64) AS hash,
    substr(entry.line, 66) AS body
   FROM public.event_blocks,
    LATERAL string_to_table(event_blocks.entries, '
'::text) WITH ORDINALITY entry(line, place);
CREATE TABLE public.finding_events (
    workspace_id uuid NOT NULL,
    sequence bigint NOT NULL,
    id uuid NOT NULL,
    at timestamp with time zone NOT NULL,
    event text NOT NULL
);
CREATE TABLE public.findings (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    workspace_id uuid NOT NULL,
    kind text NOT NULL,
    severity text NOT NULL,
    tool_name text NOT NULL COLLATE pg_catalog."C",
    open_key text COLLATE pg_catalog."C",
    ends_at timestamp with time zone,
    incident text NOT NULL,
    changed_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE SEQUENCE public.findings_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.findings_position_seq OWNED BY public.findings."position";
CREATE TABLE public.gateway_outbox (
    "position" bigint NOT NULL,
    workspace_id uuid NOT NULL,
    event text NOT NULL
);
CREATE SEQUENCE public.gateway_outbox_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.gateway_outbox_position_seq OWNED BY public.gateway_outbox."position";
CREATE TABLE public.halts (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    workspace_id uuid NOT NULL,
    scope text NOT NULL,
    value text,
    reason text,
    created_by text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    lifted_at timestamp with time zone
);
CREATE SEQUENCE public.halts_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.halts_position_seq OWNED BY public.halts."position";
CREATE TABLE public.held_replies (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    workspace_id uuid NOT NULL,
    request_digest text NOT NULL,
    approval_ids text[] NOT NULL,
    sealed bytea,
    expires_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.held_replies_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.held_replies_position_seq OWNED BY public.held_replies."position";
CREATE TABLE public.hook_calls (
    decision_id text NOT NULL,
    workspace_id uuid NOT NULL,
    digest text NOT NULL,
    allowed_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
CREATE TABLE public.keys (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    workspace_id uuid NOT NULL,
    name text NOT NULL,
    subject text NOT NULL,
    scope text NOT NULL,
    key_hash text NOT NULL,
    bus_user text,
    firewall_policy_id uuid,
    rate_limit_per_second integer,
    exception json,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone,
    revoked_at timestamp with time zone
);
CREATE SEQUENCE public.keys_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.keys_position_seq OWNED BY public.keys."position";
CREATE TABLE public.mcp_servers (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    workspace_id uuid NOT NULL,
    name text NOT NULL,
    transport text NOT NULL,
    endpoint text,
    auth_mode text NOT NULL,
    sealed_auth bytea,
    allow_private boolean NOT NULL,
    enabled boolean NOT NULL,
    revision uuid NOT NULL,
    is_pinned boolean DEFAULT false NOT NULL,
    status text DEFAULT 'unknown'::text NOT NULL,
    status_detail text,
    protocol_version text,
    probed_at timestamp with time zone,
    tool_count integer DEFAULT 0 NOT NULL,
    withheld_count integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.mcp_servers_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.mcp_servers_position_seq OWNED BY public.mcp_servers."position";
CREATE TABLE public.mcp_tools (
    server_id uuid NOT NULL,
    name text NOT NULL,
    "position" bigint NOT NULL,
    offered json,
    offered_digest text,
    accepted json,
    accepted_digest text,
    state text GENERATED ALWAYS AS (
CASE
    WHEN (offered_digest IS NULL) THEN 'gone'::text
    WHEN (accepted_digest IS NULL) THEN 'new'::text
    WHEN (accepted_digest = offered_digest) THEN 'accepted'::text
    ELSE 'changed'::text
END) STORED
);
CREATE SEQUENCE public.mcp_tools_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.mcp_tools_position_seq OWNED BY public.mcp_tools."position";
CREATE TABLE public.members (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    workspace_id uuid NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    token_hash text,
    created_at timestamp with time zone NOT NULL,
    oidc_issuer text,
    oidc_subject text,
    CONSTRAINT members_check CHECK (((token_hash IS NULL) = ((oidc_issuer IS NOT NULL) AND (oidc_subject IS NOT NULL))))
);
CREATE SEQUENCE public.members_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.members_position_seq OWNED BY public.members."position";
CREATE TABLE public.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);
CREATE SEQUENCE public.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.migrations_id_seq OWNED BY public.migrations.id;
CREATE TABLE public.operations (
    digest text NOT NULL COLLATE pg_catalog."C",
    workspace_id uuid NOT NULL,
    subject text NOT NULL,
    operation_id text NOT NULL,
    call_digest text NOT NULL,
    state text NOT NULL,
    runs integer NOT NULL,
    decision_id text NOT NULL COLLATE pg_catalog."C",
    result json,
    approval_id uuid,
    retries integer NOT NULL,
    updated_at timestamp with time zone NOT NULL
);
CREATE TABLE public.policies (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    workspace_id uuid NOT NULL,
    name text NOT NULL,
    revision uuid NOT NULL,
    enabled boolean NOT NULL,
    is_default boolean NOT NULL,
    shadow_mode boolean NOT NULL,
    default_verdict text NOT NULL,
    rule_count integer NOT NULL,
    last_rule_id integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.policies_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.policies_position_seq OWNED BY public.policies."position";
CREATE TABLE public.policy_revisions (
    revision uuid NOT NULL,
    "position" bigint NOT NULL,
    workspace_id uuid NOT NULL,
    policy_id uuid NOT NULL,
    document json NOT NULL,
    author text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.policy_revisions_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.policy_revisions_position_seq OWNED BY public.policy_revisions."position";
CREATE TABLE public.providers (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    workspace_id uuid NOT NULL,
    name text NOT NULL,
    api text NOT NULL,
    base_url text NOT NULL,
    model_glob text NOT NULL,
    prices json NOT NULL,
    sealed_auth bytea,
    has_api_key boolean GENERATED ALWAYS AS ((sealed_auth IS NOT NULL)) STORED,
    allow_private boolean NOT NULL,
    enabled boolean NOT NULL,
    revision uuid NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.providers_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.providers_position_seq OWNED BY public.providers."position";
CREATE TABLE public.roll_up_marks (
    workspace_id uuid NOT NULL,
    seq bigint NOT NULL
);
CREATE TABLE public.roll_ups (
    workspace_id uuid NOT NULL,
    scope text NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    last_seq bigint NOT NULL,
    first_at timestamp with time zone NOT NULL,
    last_at timestamp with time zone NOT NULL,
    totals text NOT NULL
);
CREATE TABLE public.sessions (
    id uuid NOT NULL,
    secret_hash text NOT NULL,
    member_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.sign_in_links (
    code_hash text NOT NULL,
    member_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.skills (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    workspace_id uuid NOT NULL,
    name text NOT NULL,
    description text NOT NULL,
    source text NOT NULL,
    content json,
    tools json NOT NULL,
    mode text NOT NULL,
    mode_set_by text,
    digest text,
    scan json,
    scanned_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.skills_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.skills_position_seq OWNED BY public.skills."position";
CREATE TABLE public.snoozes (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    workspace_id uuid NOT NULL,
    kind text,
    tool_name text,
    until timestamp with time zone NOT NULL,
    reason text,
    created_by text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.snoozes_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.snoozes_position_seq OWNED BY public.snoozes."position";
CREATE TABLE public.studies (
    id uuid NOT NULL,
    workspace_id uuid NOT NULL,
    kind text NOT NULL,
    state text NOT NULL,
    request text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    done bigint DEFAULT 0 NOT NULL,
    total bigint DEFAULT 0 NOT NULL,
    result text,
    failure text,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    touched_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
CREATE TABLE public.unanswered_calls (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    workspace_id uuid NOT NULL,
    thread_digest text NOT NULL,
    sealed_answers bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.unanswered_calls_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.unanswered_calls_position_seq OWNED BY public.unanswered_calls."position";
CREATE TABLE public.unreadable_events (
    workspace_id uuid NOT NULL,
    digest text NOT NULL,
    line bytea NOT NULL,
    received_at timestamp with time zone NOT NULL
);
CREATE TABLE public.webhook_deliveries (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    "position" bigint NOT NULL,
    webhook_id uuid NOT NULL,
    type text NOT NULL,
    approval_id uuid,
    finding_id uuid,
    event_id uuid NOT NULL,
    event json NOT NULL,
    state text DEFAULT 'pending'::text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    last_result text,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    next_attempt_at timestamp with time zone DEFAULT clock_timestamp()
);
CREATE SEQUENCE public.webhook_deliveries_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.webhook_deliveries_position_seq OWNED BY public.webhook_deliveries."position";
CREATE TABLE public.webhooks (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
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
    created_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.webhooks_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.webhooks_position_seq OWNED BY public.webhooks."position";
CREATE TABLE public.workspace_secrets (
    workspace_id uuid NOT NULL,
    decision_secret text NOT NULL
);
CREATE TABLE public.workspaces (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    name text NOT NULL,
    revision uuid NOT NULL,
    settings jsonb NOT NULL,
    is_demo boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.workspaces_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.workspaces_position_seq OWNED BY public.workspaces."position";
ALTER TABLE ONLY public.event_blocks ATTACH PARTITION public.event_blocks_2026_12_28 FOR VALUES FROM ('2026-12-28') TO ('2027-01-04');
ALTER TABLE ONLY public.event_terms ATTACH PARTITION public.event_terms_2026_12_28 FOR VALUES FROM ('2026-12-28') TO ('2027-01-04');
ALTER TABLE ONLY public.actions ALTER COLUMN "position" SET DEFAULT nextval('public.actions_position_seq'::regclass);
ALTER TABLE ONLY public.anomaly_announcements ALTER COLUMN "position" SET DEFAULT nextval('public.anomaly_announcements_position_seq'::regclass);
ALTER TABLE ONLY public.anomaly_halts ALTER COLUMN "position" SET DEFAULT nextval('public.anomaly_halts_position_seq'::regclass);
ALTER TABLE ONLY public.anomaly_notices ALTER COLUMN "position" SET DEFAULT nextval('public.anomaly_notices_position_seq'::regclass);
ALTER TABLE ONLY public.anomaly_outbox ALTER COLUMN "position" SET DEFAULT nextval('public.anomaly_outbox_position_seq'::regclass);
ALTER TABLE ONLY public.approvals ALTER COLUMN "position" SET DEFAULT nextval('public.approvals_position_seq'::regclass);
ALTER TABLE ONLY public.approvals_outbox ALTER COLUMN "position" SET DEFAULT nextval('public.approvals_outbox_position_seq'::regclass);
ALTER TABLE ONLY public.autonomy_changes ALTER COLUMN "position" SET DEFAULT nextval('public.autonomy_changes_position_seq'::regclass);
ALTER TABLE ONLY public.control_outbox ALTER COLUMN "position" SET DEFAULT nextval('public.control_outbox_position_seq'::regclass);
ALTER TABLE ONLY public.dispatches ALTER COLUMN "position" SET DEFAULT nextval('public.dispatches_position_seq'::regclass);
ALTER TABLE ONLY public.findings ALTER COLUMN "position" SET DEFAULT nextval('public.findings_position_seq'::regclass);
ALTER TABLE ONLY public.gateway_outbox ALTER COLUMN "position" SET DEFAULT nextval('public.gateway_outbox_position_seq'::regclass);
ALTER TABLE ONLY public.halts ALTER COLUMN "position" SET DEFAULT nextval('public.halts_position_seq'::regclass);
ALTER TABLE ONLY public.held_replies ALTER COLUMN "position" SET DEFAULT nextval('public.held_replies_position_seq'::regclass);
ALTER TABLE ONLY public.keys ALTER COLUMN "position" SET DEFAULT nextval('public.keys_position_seq'::regclass);
ALTER TABLE ONLY public.mcp_servers ALTER COLUMN "position" SET DEFAULT nextval('public.mcp_servers_position_seq'::regclass);
ALTER TABLE ONLY public.mcp_tools ALTER COLUMN "position" SET DEFAULT nextval('public.mcp_tools_position_seq'::regclass);
ALTER TABLE ONLY public.members ALTER COLUMN "position" SET DEFAULT nextval('public.members_position_seq'::regclass);
ALTER TABLE ONLY public.migrations ALTER COLUMN id SET DEFAULT nextval('public.migrations_id_seq'::regclass);
ALTER TABLE ONLY public.policies ALTER COLUMN "position" SET DEFAULT nextval('public.policies_position_seq'::regclass);
ALTER TABLE ONLY public.policy_revisions ALTER COLUMN "position" SET DEFAULT nextval('public.policy_revisions_position_seq'::regclass);
ALTER TABLE ONLY public.providers ALTER COLUMN "position" SET DEFAULT nextval('public.providers_position_seq'::regclass);
ALTER TABLE ONLY public.skills ALTER COLUMN "position" SET DEFAULT nextval('public.skills_position_seq'::regclass);
ALTER TABLE ONLY public.snoozes ALTER COLUMN "position" SET DEFAULT nextval('public.snoozes_position_seq'::regclass);
ALTER TABLE ONLY public.unanswered_calls ALTER COLUMN "position" SET DEFAULT nextval('public.unanswered_calls_position_seq'::regclass);
ALTER TABLE ONLY public.webhook_deliveries ALTER COLUMN "position" SET DEFAULT nextval('public.webhook_deliveries_position_seq'::regclass);
ALTER TABLE ONLY public.webhooks ALTER COLUMN "position" SET DEFAULT nextval('public.webhooks_position_seq'::regclass);
ALTER TABLE ONLY public.workspaces ALTER COLUMN "position" SET DEFAULT nextval('public.workspaces_position_seq'::regclass);
INSERT INTO public.actions VALUES ('cae5c074-b101-4abb-ae40-50bd24ede97e', 1, '5c7a2591-cb0a-421e-8a59-320318a182a2', 'stock.order', '', '{"method":"POST","url":"http://127.0.0.1:7419/orders","query":{},"headers":{},"artifact":false}', '{"type":"object","additionalProperties":false}', false, 60, 'bearer', '\x0162bdf363416885916f1d500e6cb2c5beb487bfe3ae889685add7254c4e724dc6b09341b2a5d017ea59122bdff70ac92d587839179944e8004b3c718828f82ec72df730af62ac9bf9b2f020937b4741b524e51585', true, true, 'ae03e50d-5da9-4d31-a746-c789d9524a3c', '2026-12-30 23:56:35.849+00');
INSERT INTO public.anomaly_calls VALUES (449668749009, '["01a2c962-5b47-76ca-bf05-2ddb6010d37c"]');
INSERT INTO public.anomaly_calls VALUES (449668749144, '["01a2c962-5d63-73ed-a38b-1364aeac94e7"]');
INSERT INTO public.anomaly_calls VALUES (449668749154, '["01a2c962-5d8b-72c0-9674-c7ce866f9013"]');
INSERT INTO public.anomaly_calls VALUES (449668749160, '["01a2c962-5da1-7c3b-bef5-9faf51fb84b4"]');
INSERT INTO public.anomaly_calls VALUES (449668749185, '[["01a2c962-5e05-7648-95d5-a0f30f58c310-64092fb508faa2443f66",1798674996741,"site.deploy","runner","33c8ea4c-0561-4207-bc72-f58eb94feedf","spent",null,0,["publish"],"2b439deb42ad3962",[22874],null,null]]');
INSERT INTO public.anomaly_calls VALUES (449668749195, '["01a2c962-5e2e-74fe-93bb-a86388100053"]');
INSERT INTO public.anomaly_calls VALUES (449668749200, '[["01a2c962-5e40-7a42-b921-9ec1e960ce0b-3ec66fac739a855ccaa2",1798674996800,"crm.export","runner","33c8ea4c-0561-4207-bc72-f58eb94feedf","exported",null,0,null,"",[],null,null]]');
INSERT INTO public.anomaly_calls VALUES (449668749203, '[["01a2c962-5e4c-7866-bbaa-78603ac0a0e8-6eaf0ebdaa96c2684d09",1798674996812,"model.ask","runner","33c8ea4c-0561-4207-bc72-f58eb94feedf","spending",null,40,null,"",[],null,null]]');
INSERT INTO public.anomaly_calls VALUES (449668749205, '["01a2c962-5e56-7bd2-9837-ebbbb82b7096"]');
INSERT INTO public.anomaly_memory VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 'runs', 'WWFsXWrf6cOIrhQ36cck8z', '{"beganAt":1798674996039,"streaks":[],"refusals":[]}', '2027-01-01 00:00:00+00');
INSERT INTO public.anomaly_memory VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 'runs', 'BfX-n-cGvWj5zVL8oHHI8l', '{"beganAt":1798674996579,"streaks":[],"refusals":[],"last":{"tool":"site.deploy","at":1798674996579}}', '2027-01-01 00:00:00+00');
INSERT INTO public.anomaly_memory VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 'runs', 'ibeR6M3IjEHsFnO1_ZU9VK', '{"beganAt":1798674996619,"streaks":[],"refusals":[],"last":{"tool":"site.deploy","at":1798674996619}}', '2027-01-01 00:00:00+00');
INSERT INTO public.anomaly_memory VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 'runs', 'WCCrwBe3OzTtKdME5O7VOS', '{"beganAt":1798674996641,"streaks":[{"tool":"site.deploy","ids":["01a2c962-5e2e-74fe-93bb-a86388100053-9b10914656f3dd2575b7"],"failures":1,"at":1798674996782,"isDenied":true,"words":[22874]}],"refusals":[],"last":{"tool":"site.deploy","at":1798674996782}}', '2027-01-01 00:00:00+00');
INSERT INTO public.anomaly_memory VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 'runs', 'xO1ze5ABOFzYc3bXh7qQTN', '{"beganAt":1798674996800,"streaks":[],"refusals":[],"last":{"tool":"crm.export","at":1798674996800}}', '2027-01-01 00:00:00+00');
INSERT INTO public.anomaly_memory VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 'runs', 'saycF9sr1k9G11f-6bg0Ib', '{"beganAt":1798674996812,"streaks":[],"refusals":[],"last":{"tool":"model.ask","at":1798674996822}}', '2027-01-01 00:00:00+00');
INSERT INTO public.anomaly_progress VALUES (36, '2026-12-30 23:56:41.135+00', '2026-12-30 23:56:41.139007+00');
INSERT INTO public.anomaly_tools VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 'lY1rLlfpTpZObLa1M8eIix', '{"name":"stock.order","since":499631,"lastUsed":499631,"closed":499630,"isQuiet":false,"paused":0,"latest":{"hour":499631,"calls":1,"cents":0,"marks":0,"limits":{"calls":[],"cents":[]}}}', '\x000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080bf0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000', '2026-12-31 00:02:00+00');
INSERT INTO public.anomaly_tools VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', '5TOar72iYSp3OTX5rZTEZg', '{"name":"report.build","since":499294,"lastUsed":499629,"closed":499630,"isQuiet":false,"paused":0,"latest":{"hour":499631,"calls":0,"cents":0,"marks":8,"limits":{"calls":[{"window":1,"earlier":0,"expected":32,"limit":115.44562646538029,"edge":32,"bar":5},{"window":4,"earlier":21,"expected":86,"limit":233.95630140987,"edge":32,"bar":5},{"window":24,"earlier":451,"expected":516,"limit":774,"edge":32,"bar":5}],"cents":[{"window":1,"earlier":0,"expected":0,"limit":100,"edge":0,"bar":0},{"window":4,"earlier":0,"expected":0,"limit":100,"edge":0,"bar":0},{"window":24,"earlier":0,"expected":0,"limit":100,"edge":0,"bar":0}]}}}', '\x0000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000000000000000000000410000000000000000000000000000000000000000000000000000000000000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000000000003041000000000000000000002041000000000000004200000442000000000000f84100000042000000000000f0410000f841000000000000e8410000f041000000000000e0410000e841000000000000d8410000e041000000000000d0410000d841000000000000c8410000d041000000000000c0410000c841000000000000b8410000c041000000000000b0410000b841000000000000a8410000b041000000000000a0410000a84100000000000098410000a041000000000000904100009841000000000000884100009041000000000000804100008841000000000000704100008041000000000000604100007041000000000000504100006041000000000000404100005041000000000000304100004041000000000000204100003041000000000000204100002041000000000000204100000442000000000000f84100000042000000000000f0410000f841000000000000e8410000f041000000000000e0410000e841000000000000d8410000e041000000000000d0410000d841000000000000c8410000d041000000000000c0410000c841000000000000b8410000c041000000000000b0410000b841000000000000a8410000b041000000000000a0410000a84100000000000098410000a041000000000000904100009841000000000000884100009041000000000000804100008841000000000000704100008041000000000000604100007041000000000000504100006041000000000000404100005041000000000000304100004041000000000000204100003041000000000000204100002041000000000000204100000442000000000000f84100000042000000000000f0410000f841000000000000e8410000f041000000000000e0410000e841000000000000d8410000e041000000000000d0410000d841000000000000c8410000d041000000000000c0410000c841000000000000b8410000c041000000000000b0410000b841000000000000a8410000b041000000000000a0410000a84100000000000098410000a041000000000000904100009841000000000000884100009041000000000000804100008841000000000000704100008041000000000000604100007041000000000000504100006041000000000000404100005041000000000000304100004041000000000000204100003041000000000000204100002041000000000000204100000442000000000000f84100000042000000000000f0410000f841000000000000e8410000f041000000000000e0410000e841000000000000d8410000e041000000000000d0410000d841000000000000c8410000d041000000000000c0410000c841000000000000b8410000c041000000000000b0410000b841000000000000a8410000b041000000000000a0410000a84100000000000098410000a041000000000000904100009841000000000000884100009041000000000000804100008841000000000000704100008041000000000000604100007041000000000000504100006041000000000000404100005041000000000000304100004041000000000000204100003041000000000000204100002041000000000000204100000442000000000000f84100000042000000000000f0410000f841000000000000e8410000f041000000000000e0410000e841000000000000d8410000e041000000000000d0410000d841000000000000c8410000d041000000000000c0410000c841000000000000b8410000c041000000000000b0410000b841000000000000a8410000b041000000000000a0410000a84100000000000098410000a041000000000000904100009841000000000000884100009041000000000000804100008841000000000000704100008041000000000000604100007041000000000000504100006041000000000000404100005041000000000000304100004041000000000000204100003041000000000000204100002041000000000000204100000442000000000000f84100000042000000000000f0410000f841000000000000e8410000f041000000000000e0410000e841000000000000d8410000e041000000000000d0410000d841000000000000c8410000d041000000000000c0410000c841000000000000b8410000c041000000000000b0410000b841000000000000a8410000b041000000000000a0410000a84100000000000098410000a041000000000000904100009841000000000000884100009041000000000000804100008841000000000000704100008041000000000000604100007041000000000000504100006041000000000000404100005041000000000000304100004041000000000000204100003041000000000000204100002041000000000000204100000442000000000000f84100000042000000000000f0410000f841000000000000e8410000f041000000000000e0410000e841000000000000d8410000e041000000000000d0410000d841000000000000c8410000d041000000000000c0410000c841000000000000b8410000c041000000000000b0410000b841000000000000a8410000b041000000000000a0410000a84100000000000098410000a041000000000000904100009841000000000000884100009041000000000000804100008841000000000000704100008041000000000000604100007041000000000000504100006041000000000000404100005041000000000000304100004041000000000000204100003041000000000000204100002041000000000000204100000442000000000000f8410000004200000000000000000000000000000000000000000000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000', '2026-12-31 00:02:00+00');
INSERT INTO public.anomaly_tools VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 'yNzO5tAA1XnW9YDa4LZGLE', '{"name":"crm.export","since":499631,"lastUsed":499631,"closed":499630,"isQuiet":false,"paused":0,"latest":{"hour":499631,"calls":1,"cents":0,"marks":0,"limits":{"calls":[],"cents":[]}}}', '\x000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080bf0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000', '2026-12-31 00:02:00+00');
INSERT INTO public.anomaly_tools VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 'GrFLN3_peXJ3w2FFv4F2DW', '{"name":"model.ask","since":499631,"lastUsed":499631,"closed":499630,"isQuiet":false,"paused":0,"latest":{"hour":499631,"calls":2,"cents":85,"marks":0,"limits":{"calls":[],"cents":[]}}}', '\x000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080bf0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000', '2026-12-31 00:02:00+00');
INSERT INTO public.anomaly_tools VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 'AaXrNoxyFLQh_3zcIlObNu', '{"name":"site.deploy","since":499631,"lastUsed":499631,"closed":499630,"isQuiet":false,"paused":0,"latest":{"hour":499631,"calls":5,"cents":0,"marks":0,"limits":{"calls":[],"cents":[]}}}', '\x000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080bf0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000', '2026-12-31 00:02:00+00');
INSERT INTO public.anomaly_workspaces VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', '{"since":1797458400000,"latest":1798674996822,"watchedSince":1798674996039,"tools":5,"paths":{"firstStepAt":null,"runs":0,"knownInARow":0,"learnedAt":null,"allowance":10}}');
INSERT INTO public.approvals VALUES ('2cda92c5-314b-4844-9724-0c35f9249079', 1, '5c7a2591-cb0a-421e-8a59-320318a182a2', 'runner', '{"sha256:2348f998744212575d85959674f9607ab26f67708a917157472832386337c904": "2026-12-30T23:56:36.595578+00:00"}', 'sha256:765d55b8592741f482627cf554ba16d372548845898be75faa5142f92d5ca32a', 'pending', 'publishing needs a person', '{"key_id":"33c8ea4c-0561-4207-bc72-f58eb94feedf","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:open","run_id":"open","call_digest":"sha256:765d55b8592741f482627cf554ba16d372548845898be75faa5142f92d5ca32a","decision_id":"01a2c962-5d63-73ed-a38b-1364aeac94e7-b131b653c9b863fcbc61","policy":{"id":"c6c3f2f6-58cc-43a8-a16b-c45db3f44045","name":"shop","revision":"7f09c940-372f-447a-8615-fa6d5dfde4a8"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]}}', '{"wait_seconds":3600,"ttl_seconds":600,"reviewers":1,"retries":0}', 'sha256:45017b1418b93782efbe151643c83be738bc6cbca08ae1ca797d356dac668fa9', '[]', '\x014db945af50562dcb3d3de3bd1af4533321b33fe50367c8235e0fc40d19bc508e41802f6311aded40c41029553915a065cf2802066f739cb614eea680cc884a04f15f614b0817baf55aaa90ea5cd513bc49128a3bd1a0dea32e8b84cb1972b1b1d5cab0653d83d191be45e34d82f9', '\x014db945af5937fa4add9a1e9e19febef20973646586c66140a474ae8ec081cec63f1e4d8b58f1ff657f851eacd578a3cdd9a2cb3b', '2026-12-30 23:56:36.595597+00', '2200-01-01 00:00:00+00');
INSERT INTO public.approvals VALUES ('85b87596-0d5e-4c24-86ea-e4cc666b228d', 2, '5c7a2591-cb0a-421e-8a59-320318a182a2', 'runner', '{"sha256:2687f86ed6784b8a5fca36e6c468e12aa44dc3c7e8137e3160d1a95079bdcd02": "2026-12-30T23:56:36.625554+00:00"}', 'sha256:57e492841031ba55a686bddd61da91a238480346e9f1244e4c4c6dac37b4143f', 'approved', 'as planned', '{"key_id":"33c8ea4c-0561-4207-bc72-f58eb94feedf","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:approved","run_id":"approved","call_digest":"sha256:57e492841031ba55a686bddd61da91a238480346e9f1244e4c4c6dac37b4143f","decision_id":"01a2c962-5d8b-72c0-9674-c7ce866f9013-8fadf3028906254500ad","policy":{"id":"c6c3f2f6-58cc-43a8-a16b-c45db3f44045","name":"shop","revision":"7f09c940-372f-447a-8615-fa6d5dfde4a8"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]}}', '{"wait_seconds":3600,"ttl_seconds":600,"reviewers":1,"retries":0}', 'sha256:45017b1418b93782efbe151643c83be738bc6cbca08ae1ca797d356dac668fa9', '[{"reviewer":{"name":"developer","member_id":"fd4839c0-5241-47bd-9843-71b1cc39365b"},"decision":"approve","reason":"as planned","at":"2026-12-30T23:56:36.671Z"}]', '\x014db945afe623e2562764c7b305af9392fb0b473be2b5684753161f91ebdfb8c4e7886b17f80e3d9cbcb286bd7e761237ec6345b97cd80a9dd302859c9cb6f02a50c3ba31947302535905452c6124e9c62050e181c1d6f07173fa76722820494a3eb51625382a80e2d37fcc501bca0e9bf0dea47870e6', '\x014db945af25b201ec33d838a687392646e2ae8005aeaa024cd8fc5f46e164888741b43352b4d18decf553f10e311b028fa6fead201c23054d', '2026-12-30 23:56:36.62557+00', '2200-01-01 00:00:00+00');
INSERT INTO public.approvals VALUES ('4f8c0182-b15a-4635-a365-cdcd503bb4ed', 3, '5c7a2591-cb0a-421e-8a59-320318a182a2', 'runner', '{"sha256:2705d83fa7bc32e9d64fba9ace3e0be62e01af4cd2227ed00e538c8d944b75d6": "2026-12-30T23:56:36.648171+00:00"}', 'sha256:c7656bcfe69446f7bf7d0fe78ccadac3dc9ed118781debdefc7d73be293de9ef', 'consumed', 'as planned', '{"key_id":"33c8ea4c-0561-4207-bc72-f58eb94feedf","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:spent","run_id":"spent","call_digest":"sha256:c7656bcfe69446f7bf7d0fe78ccadac3dc9ed118781debdefc7d73be293de9ef","decision_id":"01a2c962-5da1-7c3b-bef5-9faf51fb84b4-67b694dd071eb1a6674b","policy":{"id":"c6c3f2f6-58cc-43a8-a16b-c45db3f44045","name":"shop","revision":"7f09c940-372f-447a-8615-fa6d5dfde4a8"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]}}', '{"wait_seconds":3600,"ttl_seconds":600,"reviewers":1,"retries":0}', 'sha256:45017b1418b93782efbe151643c83be738bc6cbca08ae1ca797d356dac668fa9', '[{"reviewer":{"name":"developer","member_id":"fd4839c0-5241-47bd-9843-71b1cc39365b"},"decision":"approve","reason":"as planned","at":"2026-12-30T23:56:36.723Z"}]', '\x014db945afbd3e94ba30b4d84d758e414aa6d1a438f315ab377f0706bc411ff55b1d6e869ca9e1ddf026d4c67d0c1b7aa06251d9e16f05160eb940a9483827088222c962665f7e4ba729a724244316077957f98772e92136c558168a0c91e8dea7084e62c0d51dd0668983f3fa51908e0d', '\x014db945afa65c68da51fea53e93aba42b9d8d1c9b898e2542f9fc03d2eda79a67d50e71e05dcfdfa1f6d99fe3f0b3f44f7c38db71c2', '2026-12-30 23:56:36.648189+00', '2200-01-01 00:00:00+00');
INSERT INTO public.chains VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 37, '{"type":"checkpoint","version":1,"purpose":"head","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","seq":37,"hash":"046682cca70694fbea5666b2250dc4500585e7c034fa9ac0677f956707b71d4c","at":"2026-12-30T23:56:37.090Z","public_key":"MCowBQYDK2VwAyEAQUVj/4ZsYfCLowp4Ug3U6BAGsvwqnGbUvtbxfuR5EFQ=","signature":"YZ4vgw2muDeaL+5VaLRuRrMk0FDO7MOM01WtefQVhWtjeR8nDTL+b5x8t49wjhUuFyq+ocJ8rkUA+U48d4mKBA=="}', 0, NULL);
INSERT INTO public.checkpoints VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 13, '2026-12-30 23:56:35.692+00', '{"type":"checkpoint","version":1,"purpose":"head","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","seq":13,"hash":"6b021daa5b5baf0a144ef1b9f9199be8d01dba842c3f4b3f7f07a9ec1f382d80","at":"2026-12-30T23:56:35.692Z","public_key":"MCowBQYDK2VwAyEAQUVj/4ZsYfCLowp4Ug3U6BAGsvwqnGbUvtbxfuR5EFQ=","signature":"CDMHwQBPbLNii3PDDu02AeeJem5dyuv95ol5uvtHOruKs4cs4RbmKaoEyn/nRJLmkVlGnjrgrtJwbY98uqn4BQ=="}', true);
INSERT INTO public.checkpoints VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 29, '2026-12-30 23:56:36.739+00', '{"type":"checkpoint","version":1,"purpose":"head","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","seq":29,"hash":"f315bf6cb6e4e485b9176e87e0267e7fb8cf5b4c7f47355112506df66435632a","at":"2026-12-30T23:56:36.739Z","public_key":"MCowBQYDK2VwAyEAQUVj/4ZsYfCLowp4Ug3U6BAGsvwqnGbUvtbxfuR5EFQ=","signature":"fJN8QZ/v/iOIeDgqlI8lYQS4dUw1y8GwiKv3r70Urmnv8Q6TeELnablRvnn3QdinumVT52SA/E7TXy68SEySCA=="}', true);
INSERT INTO public.checkpoints VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 37, '2026-12-30 23:56:37.09+00', '{"type":"checkpoint","version":1,"purpose":"head","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","seq":37,"hash":"046682cca70694fbea5666b2250dc4500585e7c034fa9ac0677f956707b71d4c","at":"2026-12-30T23:56:37.090Z","public_key":"MCowBQYDK2VwAyEAQUVj/4ZsYfCLowp4Ug3U6BAGsvwqnGbUvtbxfuR5EFQ=","signature":"YZ4vgw2muDeaL+5VaLRuRrMk0FDO7MOM01WtefQVhWtjeR8nDTL+b5x8t49wjhUuFyq+ocJ8rkUA+U48d4mKBA=="}', true);
INSERT INTO public.dispatches VALUES ('fe572705-35a9-5353-a714-577cafe12acc', 1, '5c7a2591-cb0a-421e-8a59-320318a182a2', 'runner', 'first', 'stock.order', NULL, 'sha256:3b6bd91a9edd18da4d9f47b60d5e1011fecd22c074eb4c5fee5d7b3404ba45dc', 'succeeded', 'the upstream answered HTTP 200', false, '01a2c962-5b47-76ca-bf05-2ddb6010d37c-8db9dff8d00bfda48aff', 1, '\x0162bdf3630a7f309401eeee445fb2bcd8f861fad9424c8d60620d5399be2453dbd68548d6b37056cc49955930d141dbda793ed515252e92f8711884646007320d9481503f32990124483f89ef36096304e6e095c46f6cb2', NULL, NULL, NULL, '754f51a2-6595-4f70-8a65-2a8df26d663a', '2026-12-30 23:56:35.983272+00', '2026-12-30 23:56:36.088863+00');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 1, 2, '2026-12-30 23:56:35.18+00', '93fc22a16fa1137ad53336d15be42e1c2756d4979974ac6050c03abba1b19bc1 {"version":1,"id":"01a2c962-57ef-7569-84c8-5d3fcc45cce3","type":"change","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:35.180Z","action":"workspace.created","actor":{"kind":"operator","id":null,"name":"operator"},"resource":{"id":"5c7a2591-cb0a-421e-8a59-320318a182a2","name":"default"},"details":{},"workspace_revision":"6e6853c9-db03-4195-afdd-ebb4007090b9"}
97e180b0acbdda312ae686655929ce4a6b412bdcd5ee828f10f0a1e16a057eb7 {"version":1,"id":"01a2c962-57fa-7415-8df2-f8c50966bfe3","type":"change","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:35.180Z","action":"member.added","actor":{"kind":"operator","id":null,"name":"operator"},"resource":{"id":"6060c21b-caec-4f94-9769-fdb9989baf24","name":"admin"},"details":{"role":"admin"},"workspace_revision":"6e6853c9-db03-4195-afdd-ebb4007090b9"}', '[null,null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 3, 4, '2026-12-30 23:56:35.265+00', 'cf6e4456332a7996c8da8e74f2a611904093c8ead1d33045cf9d4428d9589f49 {"version":1,"id":"01a2c962-5849-744f-9a42-332d58095442","type":"change","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:35.265Z","action":"key.created","actor":{"kind":"member","id":"6060c21b-caec-4f94-9769-fdb9989baf24","name":"admin"},"resource":{"id":"33c8ea4c-0561-4207-bc72-f58eb94feedf","name":"runner"},"details":{"subject":"runner","scope":"gateway","firewall_policy_id":null,"rate_limit_per_second":null,"expires_at":null},"workspace_revision":"f0bc0147-84c9-43b2-8c47-bba4d914951a"}
0c337b13defd54f1686247bbc2155f127e4674156873e912a611b8316258a70a {"version":1,"id":"01a2c962-5887-77de-929a-67abb66b8b51","type":"change","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:35.334Z","action":"member.link_issued","actor":{"kind":"member","id":"6060c21b-caec-4f94-9769-fdb9989baf24","name":"admin"},"resource":{"id":"6060c21b-caec-4f94-9769-fdb9989baf24","name":"admin"},"details":{"expires_at":"2026-12-31T00:06:35.332Z"}}', '[null,null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 5, 5, '2026-12-30 23:56:35.415+00', '09bf1e6c25fdba821e2d9d5cf77a127855c4f4dba7b5686afc9a06b2e2916deb {"version":1,"id":"01a2c962-58e1-77fb-b11f-3f6cfa6d727d","type":"change","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:35.415Z","action":"policy.created","actor":{"kind":"member","id":"6060c21b-caec-4f94-9769-fdb9989baf24","name":"admin"},"resource":{"id":"c6c3f2f6-58cc-43a8-a16b-c45db3f44045","name":"shop"},"details":{"revision":"b6032eb1-907b-43ce-a173-e72e52c69621","previous_revision":null,"enabled":true,"is_default":true},"workspace_revision":"626b19d2-f12c-4538-9343-dedb894bac10"}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 6, 6, '2026-12-30 23:56:35.463+00', 'fa256d3e929102a5e4c70cf603f9c3dee5470dc9ad791047e438020fbef7fc5f {"version":1,"id":"01a2c962-5922-74fd-9c81-37f7e18ee86f","type":"change","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:35.463Z","action":"policy.updated","actor":{"kind":"member","id":"6060c21b-caec-4f94-9769-fdb9989baf24","name":"admin"},"resource":{"id":"c6c3f2f6-58cc-43a8-a16b-c45db3f44045","name":"shop"},"details":{"revision":"7f09c940-372f-447a-8615-fa6d5dfde4a8","previous_revision":"b6032eb1-907b-43ce-a173-e72e52c69621","enabled":true,"is_default":true},"workspace_revision":"2ca3c3d8-4e90-445d-81a5-f7f9f5cf142b"}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 7, 8, '2026-12-30 23:56:35.511+00', '0dad3c72dcedf73c360950d4bc98af8c462c589db445b702c758899337c4f603 {"version":1,"id":"01a2c962-593d-70fb-9552-0e80746d489f","type":"change","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:35.511Z","action":"policy.created","actor":{"kind":"member","id":"6060c21b-caec-4f94-9769-fdb9989baf24","name":"admin"},"resource":{"id":"f2fc5da2-4035-421d-8377-f9174cc040d4","name":"trial"},"details":{"revision":"36c34779-dc36-4e3d-8b80-9b9fcff3df37","previous_revision":null,"enabled":true,"is_default":false},"workspace_revision":"f04ca4b8-578d-444a-b96d-91eca1b59653"}
76d35bac0981f89d08aa578bf888b6cffb0fded82905c6b050dd5157d4d326e3 {"version":1,"id":"01a2c962-5960-71aa-b07f-5428a954e605","type":"change","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:35.549Z","action":"key.created","actor":{"kind":"member","id":"6060c21b-caec-4f94-9769-fdb9989baf24","name":"admin"},"resource":{"id":"3f9e3793-e89d-4c95-9fcf-8aa15921c008","name":"trial"},"details":{"subject":"trial","scope":"gateway","firewall_policy_id":"f2fc5da2-4035-421d-8377-f9174cc040d4","rate_limit_per_second":null,"expires_at":null},"workspace_revision":"838609f5-fc76-4eee-b433-7c2eb1e6acb9"}', '[null,null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 9, 10, '2026-12-30 23:56:35.59+00', 'd74e463fb43a536330d335fe35b8b8c9ac1cacfc85831d4fa93ed4ca4907ded0 {"version":1,"id":"01a2c962-5988-7279-90b4-118644707c94","type":"change","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:35.590Z","action":"key.created","actor":{"kind":"member","id":"6060c21b-caec-4f94-9769-fdb9989baf24","name":"admin"},"resource":{"id":"28bbb349-263b-4c40-a46e-e5917a849aac","name":"watcher"},"details":{"subject":"watcher","scope":"watch","firewall_policy_id":null,"rate_limit_per_second":null,"expires_at":null},"workspace_revision":"da04f9e5-c030-4c02-8122-b4d1a30a40e8"}
cc71aa128928f75d44314988d399400674046b458ef9041927951da8463c6cab {"version":1,"id":"01a2c962-599a-731d-85bd-4473ccc9bac4","type":"change","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:35.608Z","action":"key.created","actor":{"kind":"member","id":"6060c21b-caec-4f94-9769-fdb9989baf24","name":"admin"},"resource":{"id":"10fb5469-0a66-4266-a4bf-d73243e7cea7","name":"halted"},"details":{"subject":"halted","scope":"gateway","firewall_policy_id":null,"rate_limit_per_second":null,"expires_at":null},"workspace_revision":"bb0e5f6f-0c15-489f-afd1-47c43441bb1b"}', '[null,null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 11, 13, '2026-12-30 23:56:35.631+00', '14be00db27bfb684a6d17d90a958a20d6f3a20f1ce185d99eeb0e2f3dcfbd885 {"version":1,"id":"01a2c962-59b1-76fe-a28e-00f210b34a5f","type":"change","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:35.631Z","action":"key.created","actor":{"kind":"member","id":"6060c21b-caec-4f94-9769-fdb9989baf24","name":"admin"},"resource":{"id":"52939efa-fa10-4271-ab77-1ff1d9279ebf","name":"revoked"},"details":{"subject":"revoked","scope":"gateway","firewall_policy_id":null,"rate_limit_per_second":null,"expires_at":null},"workspace_revision":"9c156167-ebd5-4d52-9bc2-b81da383e2d0"}
a1551c1acf45dce1ec70ac5c175b8dbfcf9244048bff05667b87f576825ca01f {"version":1,"id":"01a2c962-59c0-77ea-bee7-c5256d1169ef","type":"change","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:35.645Z","action":"key.revoked","actor":{"kind":"member","id":"6060c21b-caec-4f94-9769-fdb9989baf24","name":"admin"},"resource":{"id":"52939efa-fa10-4271-ab77-1ff1d9279ebf","name":"revoked"},"details":{"previous_policy_id":null},"workspace_revision":"b74adda1-1233-400c-a12f-bf87f5eec951"}
6b021daa5b5baf0a144ef1b9f9199be8d01dba842c3f4b3f7f07a9ec1f382d80 {"version":1,"id":"01a2c962-59d5-75bc-b009-cc1d90ab8a6c","type":"change","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:35.662Z","action":"halt.created","actor":{"kind":"member","id":"6060c21b-caec-4f94-9769-fdb9989baf24","name":"admin"},"resource":{"id":"86c1dcd4-b4ca-41a4-817b-ca2367bb25d1","name":"subject halted"},"details":{"scope":"subject","value":"halted","reason":"a drill"},"workspace_revision":"2953603c-db9d-4cad-af25-666898aa2005"}', '[null,null,null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 14, 16, '2026-12-30 23:56:35.697+00', 'a29a16c1c376f410a740deb521e0ac040121ca50f8be66626c59785beee35207 {"version":1,"id":"01a2c962-59f3-7256-bbb9-f67d00a5b433","type":"change","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:35.697Z","action":"member.added","actor":{"kind":"member","id":"6060c21b-caec-4f94-9769-fdb9989baf24","name":"admin"},"resource":{"id":"fd4839c0-5241-47bd-9843-71b1cc39365b","name":"developer"},"details":{"role":"developer"},"workspace_revision":"7f24f761-3ffd-4348-a7d8-e724319986b5"}
fd86634ed504d391d26abb6ad1b9d54d31012efd487904c527f3366d07d49ca2 {"version":1,"id":"01a2c962-59ff-739a-94a2-983185444b26","type":"change","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:35.709Z","action":"member.added","actor":{"kind":"member","id":"6060c21b-caec-4f94-9769-fdb9989baf24","name":"admin"},"resource":{"id":"e60626ac-38a9-4219-b0c6-8c90f5e1bccc","name":"viewer"},"details":{"role":"viewer"},"workspace_revision":"fa2b77b5-28d8-45a0-849e-7a301ea2b021"}
9eb0cb8d969416ed61325432810a502d3ee76a9165a2503ca35d428842167634 {"version":1,"id":"01a2c962-5a11-732c-8c66-028dc70064a8","type":"change","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:35.726Z","action":"settings.updated","actor":{"kind":"member","id":"6060c21b-caec-4f94-9769-fdb9989baf24","name":"admin"},"resource":{"id":"5c7a2591-cb0a-421e-8a59-320318a182a2","name":"settings"},"details":{"time_zone":"Europe/Berlin"},"workspace_revision":"b531c97b-650f-4c45-a2b8-8013b345c2d9"}', '[null,null,null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 17, 17, '2026-12-30 23:56:35.849+00', 'a24b7afff0486cb0bba087806d46453508c141d11ad4c8cb91dc0dbc881e9999 {"version":1,"id":"01a2c962-5a90-74fd-86d1-7b0092941882","type":"change","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:35.849Z","action":"action.created","actor":{"kind":"member","id":"6060c21b-caec-4f94-9769-fdb9989baf24","name":"admin"},"resource":{"id":"cae5c074-b101-4abb-ae40-50bd24ede97e","name":"stock.order"},"details":{"method":"POST","url":"http://127.0.0.1:7419/orders","idempotent":false,"auth_mode":"bearer","allow_private":true,"enabled":true},"workspace_revision":"ebfc7347-23ac-47f4-98f6-988da957095a"}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 18, 18, '2026-12-30 23:56:36.039+00', 'a0bd36304d1e2169f03d34dbc12f3b0b38f6998f18a7a0baabfbfc150ec1c0fc {"version":1,"id":"01a2c962-5b47-76ca-bf05-2ddb6010d37c","type":"decision","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:36.039Z","key_id":"33c8ea4c-0561-4207-bc72-f58eb94feedf","subject":"runner","tool_name":"stock.order","stage":"mcp","operation_id":"first","arguments_digest":"sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a","arguments":{},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c962-5b47-76ca-bf05-2ddb6010d37c-8db9dff8d00bfda48aff","allowed":true,"verdict":"allow","reason_code":"rule","reason":"stock","policy":{"id":"c6c3f2f6-58cc-43a8-a16b-c45db3f44045","name":"shop","revision":"7f09c940-372f-447a-8615-fa6d5dfde4a8"},"rule":{"id":12,"label":"stock"},"effects":[],"risk":{"score":0,"factors":[]},"operation":{"id":"first","state":"running","runs":1,"decision_id":"01a2c962-5b47-76ca-bf05-2ddb6010d37c-8db9dff8d00bfda48aff","result":null},"explanation":{"matched":["tool_name_glob \"stock.*\"","subject_glob \"runner\""],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"},{"rule":"publishing needs a person","condition":"target_glob \"site:*\""},{"rule":"not inside","condition":"egress {\"deny\":[\"10.0.0.0/8\",\"*.corp.example\"]}"},{"rule":"tests","condition":"command_glob \"npm test *\""}],"passed_over_count":5},"gap":false,"workspace_revision":"ebfc7347-23ac-47f4-98f6-988da957095a"}', '[["d","01a2c962-5b47-76ca-bf05-2ddb6010d37c",1798674996039,0,null,null,"stock.order","mcp","allow","runner","33c8ea4c-0561-4207-bc72-f58eb94feedf",null]]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 19, 19, '2026-12-30 23:56:36.11+00', 'd43b8dafe17bd3098cc6f53c4c8dbfd51a0ba4a9ab0b3d1917ca5299a1673144 {"version":1,"id":"bf8105a7-cfa3-5248-930c-36c7da26adda","type":"outcome","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:36.110Z","key_id":"33c8ea4c-0561-4207-bc72-f58eb94feedf","subject":"runner","outcome":"ok","duration_ms":31,"decision_id":"01a2c962-5b47-76ca-bf05-2ddb6010d37c-8db9dff8d00bfda48aff"}', '[["o","01a2c962-5b47-76ca-bf05-2ddb6010d37c",1798674996110,null,0]]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 20, 21, '2026-12-30 23:56:36.527+00', '36a6937b621e5c742e160170b1d047de3ce5e858efcfd409e51b3928ad4e2dbe {"version":1,"id":"01a2c962-5d36-749f-a828-9707f0f460fd","type":"change","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:36.527Z","action":"skill.registered","actor":{"kind":"member","id":"6060c21b-caec-4f94-9769-fdb9989baf24","name":"admin"},"resource":{"id":"2dc30d24-0197-4137-90af-f8a6f99577b1","name":"tickets"},"details":{"mode":"allow","score":2,"band":"low","digest":"sha256:446afce71f69652636000c4d87a0614687f0e6cda17925c00372d75e87700407"},"workspace_revision":"f9fd9b6a-2235-44d6-b6d1-6407aaab0894"}
58c84dd97e991a3b838b9cd4d6dbf6c340dd615892443158fe3084e20089aab1 {"version":1,"id":"01a2c962-5d47-7122-b93e-9d57fdfeadee","type":"change","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:36.547Z","action":"skill.mode_set","actor":{"kind":"member","id":"6060c21b-caec-4f94-9769-fdb9989baf24","name":"admin"},"resource":{"id":"2dc30d24-0197-4137-90af-f8a6f99577b1","name":"tickets"},"details":{"mode":"block","was":"allow"},"workspace_revision":"55e6f7cc-d20b-49fc-b0aa-d27c00066f8e"}', '[null,null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 22, 25, '2026-12-30 23:56:36.579+00', '7a400caceeeb8c4cc73cf32cc386509f35247ec67d4a9e7967a0eb617597b64c {"version":1,"id":"01a2c962-5d63-73ed-a38b-1364aeac94e7","type":"decision","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:36.579Z","key_id":"33c8ea4c-0561-4207-bc72-f58eb94feedf","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:open","target_is_declared":true,"run_id":"open","approval_id":"2cda92c5-314b-4844-9724-0c35f9249079","arguments_digest":"sha256:d14c03b349d1aeb187e0e34d6d7494690a08b985f45ea59e05ad6b5339f3594c","arguments":{"site":"site:open"},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c962-5d63-73ed-a38b-1364aeac94e7-b131b653c9b863fcbc61","allowed":false,"verdict":"pending_approval","reason_code":"approval_required","reason":"publishing needs a person","policy":{"id":"c6c3f2f6-58cc-43a8-a16b-c45db3f44045","name":"shop","revision":"7f09c940-372f-447a-8615-fa6d5dfde4a8"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]},"approval":{"id":"2cda92c5-314b-4844-9724-0c35f9249079","state":"pending","expires_at":"2026-12-31T00:56:36.596Z"},"explanation":{"matched":["tool_name_glob \"*\"","target_glob \"site:*\"","effects [\"publish\"]"],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"}],"passed_over_count":2},"gap":false,"workspace_revision":"55e6f7cc-d20b-49fc-b0aa-d27c00066f8e"}
42a9322472f98378cd4eabc98a765632f96a0058b92c28ad18c3fd91bc3de7e8 {"version":1,"id":"01a2c962-5d75-760c-a2fd-32f2b8106187","type":"approval","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:36.596Z","approval_id":"2cda92c5-314b-4844-9724-0c35f9249079","state":"pending","reason":"publishing needs a person","expires_at":"2026-12-31T00:56:36.596Z","reviewers":1,"approved_by":[],"key_id":"33c8ea4c-0561-4207-bc72-f58eb94feedf","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:open","run_id":"open","call_digest":"sha256:765d55b8592741f482627cf554ba16d372548845898be75faa5142f92d5ca32a","decision_id":"01a2c962-5d63-73ed-a38b-1364aeac94e7-b131b653c9b863fcbc61","policy":{"id":"c6c3f2f6-58cc-43a8-a16b-c45db3f44045","name":"shop","revision":"7f09c940-372f-447a-8615-fa6d5dfde4a8"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]}}
a943db13b40bf735a23c22e866966cb871c5d24ce07994d84c955249832f1555 {"version":1,"id":"01a2c962-5d8b-72c0-9674-c7ce866f9013","type":"decision","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:36.619Z","key_id":"33c8ea4c-0561-4207-bc72-f58eb94feedf","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:approved","target_is_declared":true,"run_id":"approved","approval_id":"85b87596-0d5e-4c24-86ea-e4cc666b228d","arguments_digest":"sha256:b4a2a03c04cc4f4904fdbe841ff96d317fdc63219dfa0b6afa1d10292cf6b06c","arguments":{"site":"site:approved"},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c962-5d8b-72c0-9674-c7ce866f9013-8fadf3028906254500ad","allowed":false,"verdict":"pending_approval","reason_code":"approval_required","reason":"publishing needs a person","policy":{"id":"c6c3f2f6-58cc-43a8-a16b-c45db3f44045","name":"shop","revision":"7f09c940-372f-447a-8615-fa6d5dfde4a8"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]},"approval":{"id":"85b87596-0d5e-4c24-86ea-e4cc666b228d","state":"pending","expires_at":"2026-12-31T00:56:36.626Z"},"explanation":{"matched":["tool_name_glob \"*\"","target_glob \"site:*\"","effects [\"publish\"]"],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"}],"passed_over_count":2},"gap":false,"workspace_revision":"55e6f7cc-d20b-49fc-b0aa-d27c00066f8e"}
0a2d47440a473bf0b2f6a465d4af213ad57e03bbded55700c02066a0336c79a6 {"version":1,"id":"01a2c962-5d92-7792-9bf3-074d319a55b2","type":"approval","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:36.625Z","approval_id":"85b87596-0d5e-4c24-86ea-e4cc666b228d","state":"pending","reason":"publishing needs a person","expires_at":"2026-12-31T00:56:36.626Z","reviewers":1,"approved_by":[],"key_id":"33c8ea4c-0561-4207-bc72-f58eb94feedf","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:approved","run_id":"approved","call_digest":"sha256:57e492841031ba55a686bddd61da91a238480346e9f1244e4c4c6dac37b4143f","decision_id":"01a2c962-5d8b-72c0-9674-c7ce866f9013-8fadf3028906254500ad","policy":{"id":"c6c3f2f6-58cc-43a8-a16b-c45db3f44045","name":"shop","revision":"7f09c940-372f-447a-8615-fa6d5dfde4a8"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]}}', '[["d","01a2c962-5d63-73ed-a38b-1364aeac94e7",1798674996579,0,"open",null,"site.deploy","mcp","pending_approval","runner","33c8ea4c-0561-4207-bc72-f58eb94feedf",null],null,["d","01a2c962-5d8b-72c0-9674-c7ce866f9013",1798674996619,0,"approved",null,"site.deploy","mcp","pending_approval","runner","33c8ea4c-0561-4207-bc72-f58eb94feedf",null],null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 26, 29, '2026-12-30 23:56:36.648+00', '421790f7e5854d9bf8df78a936fd0c2f6086957acc30b8774fdee294ed47f43b {"version":1,"id":"01a2c962-5da8-7314-bcea-ba5398d30c6a","type":"approval","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:36.648Z","approval_id":"4f8c0182-b15a-4635-a365-cdcd503bb4ed","state":"pending","reason":"publishing needs a person","expires_at":"2026-12-31T00:56:36.648Z","reviewers":1,"approved_by":[],"key_id":"33c8ea4c-0561-4207-bc72-f58eb94feedf","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:spent","run_id":"spent","call_digest":"sha256:c7656bcfe69446f7bf7d0fe78ccadac3dc9ed118781debdefc7d73be293de9ef","decision_id":"01a2c962-5da1-7c3b-bef5-9faf51fb84b4-67b694dd071eb1a6674b","policy":{"id":"c6c3f2f6-58cc-43a8-a16b-c45db3f44045","name":"shop","revision":"7f09c940-372f-447a-8615-fa6d5dfde4a8"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]}}
ed40ce5690ea7802dd4dec076f1a2f68a7b3a0d53153df76cbe915ecc133f8b6 {"version":1,"id":"01a2c962-5da1-7c3b-bef5-9faf51fb84b4","type":"decision","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:36.641Z","key_id":"33c8ea4c-0561-4207-bc72-f58eb94feedf","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:spent","target_is_declared":true,"run_id":"spent","approval_id":"4f8c0182-b15a-4635-a365-cdcd503bb4ed","arguments_digest":"sha256:4b0889f53697a0ca9b05806e2c7b75b20a2674f55e404faff0ed963397b359f8","arguments":{"site":"site:spent"},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c962-5da1-7c3b-bef5-9faf51fb84b4-67b694dd071eb1a6674b","allowed":false,"verdict":"pending_approval","reason_code":"approval_required","reason":"publishing needs a person","policy":{"id":"c6c3f2f6-58cc-43a8-a16b-c45db3f44045","name":"shop","revision":"7f09c940-372f-447a-8615-fa6d5dfde4a8"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]},"approval":{"id":"4f8c0182-b15a-4635-a365-cdcd503bb4ed","state":"pending","expires_at":"2026-12-31T00:56:36.648Z"},"explanation":{"matched":["tool_name_glob \"*\"","target_glob \"site:*\"","effects [\"publish\"]"],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"}],"passed_over_count":2},"gap":false,"workspace_revision":"55e6f7cc-d20b-49fc-b0aa-d27c00066f8e"}
c427fa9e3beacd7f1dc23211b7800efe082c50ad14a15dfa477ce91a5d9631af {"version":1,"id":"01a2c962-5dc3-7188-aa66-b4f7f678ef02","type":"approval","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:36.675Z","approval_id":"85b87596-0d5e-4c24-86ea-e4cc666b228d","state":"approved","reason":"as planned","expires_at":"2026-12-31T00:06:36.675Z","reviewers":1,"approved_by":["developer"],"key_id":"33c8ea4c-0561-4207-bc72-f58eb94feedf","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:approved","run_id":"approved","call_digest":"sha256:57e492841031ba55a686bddd61da91a238480346e9f1244e4c4c6dac37b4143f","decision_id":"01a2c962-5d8b-72c0-9674-c7ce866f9013-8fadf3028906254500ad","policy":{"id":"c6c3f2f6-58cc-43a8-a16b-c45db3f44045","name":"shop","revision":"7f09c940-372f-447a-8615-fa6d5dfde4a8"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]},"reviewer":{"name":"developer","member_id":"fd4839c0-5241-47bd-9843-71b1cc39365b"}}
f315bf6cb6e4e485b9176e87e0267e7fb8cf5b4c7f47355112506df66435632a {"version":1,"id":"01a2c962-5df6-702e-8173-fc660b5c19a0","type":"approval","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:36.726Z","approval_id":"4f8c0182-b15a-4635-a365-cdcd503bb4ed","state":"approved","reason":"as planned","expires_at":"2026-12-31T00:06:36.726Z","reviewers":1,"approved_by":["developer"],"key_id":"33c8ea4c-0561-4207-bc72-f58eb94feedf","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:spent","run_id":"spent","call_digest":"sha256:c7656bcfe69446f7bf7d0fe78ccadac3dc9ed118781debdefc7d73be293de9ef","decision_id":"01a2c962-5da1-7c3b-bef5-9faf51fb84b4-67b694dd071eb1a6674b","policy":{"id":"c6c3f2f6-58cc-43a8-a16b-c45db3f44045","name":"shop","revision":"7f09c940-372f-447a-8615-fa6d5dfde4a8"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]},"reviewer":{"name":"developer","member_id":"fd4839c0-5241-47bd-9843-71b1cc39365b"}}', '[null,["d","01a2c962-5da1-7c3b-bef5-9faf51fb84b4",1798674996641,0,"spent",null,"site.deploy","mcp","pending_approval","runner","33c8ea4c-0561-4207-bc72-f58eb94feedf",null],null,null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 30, 36, '2026-12-30 23:56:36.754+00', '09ee0c0f812ed079557623519704b7a9e9b64a9b45bc0303ee8de5fac20faa2d {"version":1,"id":"01a2c962-5e13-724f-816e-96a15d224eed","type":"approval","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:36.754Z","approval_id":"4f8c0182-b15a-4635-a365-cdcd503bb4ed","state":"consumed","reason":"as planned","expires_at":"2026-12-31T00:06:36.726Z","reviewers":1,"approved_by":["developer"],"key_id":"33c8ea4c-0561-4207-bc72-f58eb94feedf","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:spent","run_id":"spent","call_digest":"sha256:c7656bcfe69446f7bf7d0fe78ccadac3dc9ed118781debdefc7d73be293de9ef","decision_id":"01a2c962-5e05-7648-95d5-a0f30f58c310-64092fb508faa2443f66","policy":{"id":"c6c3f2f6-58cc-43a8-a16b-c45db3f44045","name":"shop","revision":"7f09c940-372f-447a-8615-fa6d5dfde4a8"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]}}
34e0e3ca2c0acedcbb296aadfadc71336ec539159d85b6c5869a8d424d86870c {"version":1,"id":"01a2c962-5e05-7648-95d5-a0f30f58c310","type":"decision","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:36.741Z","key_id":"33c8ea4c-0561-4207-bc72-f58eb94feedf","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:spent","target_is_declared":true,"run_id":"spent","approval_id":"4f8c0182-b15a-4635-a365-cdcd503bb4ed","arguments_digest":"sha256:4b0889f53697a0ca9b05806e2c7b75b20a2674f55e404faff0ed963397b359f8","arguments":{"site":"site:spent"},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c962-5e05-7648-95d5-a0f30f58c310-64092fb508faa2443f66","allowed":true,"verdict":"allow","reason_code":"approved","reason":"approved: as planned","policy":{"id":"c6c3f2f6-58cc-43a8-a16b-c45db3f44045","name":"shop","revision":"7f09c940-372f-447a-8615-fa6d5dfde4a8"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]},"approval":{"id":"4f8c0182-b15a-4635-a365-cdcd503bb4ed","state":"consumed","expires_at":"2026-12-31T00:06:36.726Z"},"explanation":{"matched":["tool_name_glob \"*\"","target_glob \"site:*\"","effects [\"publish\"]"],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"}],"passed_over_count":2},"gap":false,"workspace_revision":"55e6f7cc-d20b-49fc-b0aa-d27c00066f8e"}
3bf887be3c3859ac38d01fb00c83438d8e2fe22390f49665ef72918a0cba7fbc {"version":1,"id":"01a2c962-5e2e-74fe-93bb-a86388100053","type":"decision","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:36.782Z","key_id":"33c8ea4c-0561-4207-bc72-f58eb94feedf","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:spent","target_is_declared":true,"run_id":"spent","approval_id":"4f8c0182-b15a-4635-a365-cdcd503bb4ed","arguments_digest":"sha256:4b0889f53697a0ca9b05806e2c7b75b20a2674f55e404faff0ed963397b359f8","arguments":{"site":"site:spent"},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c962-5e2e-74fe-93bb-a86388100053-9b10914656f3dd2575b7","allowed":false,"verdict":"deny","reason_code":"approval_replayed","reason":"the approval was already used","policy":{"id":"c6c3f2f6-58cc-43a8-a16b-c45db3f44045","name":"shop","revision":"7f09c940-372f-447a-8615-fa6d5dfde4a8"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]},"approval":{"id":"4f8c0182-b15a-4635-a365-cdcd503bb4ed","state":"consumed","expires_at":"2026-12-31T00:06:36.726Z"},"explanation":{"matched":["tool_name_glob \"*\"","target_glob \"site:*\"","effects [\"publish\"]"],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"}],"passed_over_count":2},"gap":false,"workspace_revision":"55e6f7cc-d20b-49fc-b0aa-d27c00066f8e"}
b6f8f1b38ee2fe7e506e7061059009eee5226a5c037642165f46ed4d341aae36 {"version":1,"id":"01a2c962-5e40-7a42-b921-9ec1e960ce0b","type":"decision","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:36.800Z","key_id":"33c8ea4c-0561-4207-bc72-f58eb94feedf","subject":"runner","tool_name":"crm.export","stage":"mcp","run_id":"exported","arguments_digest":"sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a","arguments":{},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c962-5e40-7a42-b921-9ec1e960ce0b-3ec66fac739a855ccaa2","allowed":true,"verdict":"audit","reason_code":"rule","reason":"exports","policy":{"id":"c6c3f2f6-58cc-43a8-a16b-c45db3f44045","name":"shop","revision":"7f09c940-372f-447a-8615-fa6d5dfde4a8"},"rule":{"id":10,"label":"exports"},"effects":[],"risk":{"score":0,"factors":[]},"explanation":{"matched":["tool_name_glob \"crm.export\""],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"},{"rule":"publishing needs a person","condition":"target_glob \"site:*\""},{"rule":"not inside","condition":"egress {\"deny\":[\"10.0.0.0/8\",\"*.corp.example\"]}"},{"rule":"tests","condition":"command_glob \"npm test *\""}],"passed_over_count":5},"gap":false,"workspace_revision":"55e6f7cc-d20b-49fc-b0aa-d27c00066f8e"}
ecb36edf7ecdd848eb8c46a3508e1a783b9b7182e7a31143a8d43ecfcda854ba {"version":1,"id":"01a2c962-5e4c-7866-bbaa-78603ac0a0e8","type":"decision","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:36.812Z","key_id":"33c8ea4c-0561-4207-bc72-f58eb94feedf","subject":"runner","tool_name":"model.ask","stage":"mcp","cost_cents":40,"stated_cost_cents":null,"run_id":"spending","arguments_digest":"sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a","arguments":{},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c962-5e4c-7866-bbaa-78603ac0a0e8-6eaf0ebdaa96c2684d09","allowed":true,"verdict":"allow","reason_code":"rule","reason":"models","policy":{"id":"c6c3f2f6-58cc-43a8-a16b-c45db3f44045","name":"shop","revision":"7f09c940-372f-447a-8615-fa6d5dfde4a8"},"rule":{"id":11,"label":"models"},"effects":[],"risk":{"score":0,"factors":[]},"explanation":{"matched":["tool_name_glob \"model.ask\"","stage mcp"],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"},{"rule":"publishing needs a person","condition":"target_glob \"site:*\""},{"rule":"not inside","condition":"egress {\"deny\":[\"10.0.0.0/8\",\"*.corp.example\"]}"},{"rule":"tests","condition":"command_glob \"npm test *\""}],"passed_over_count":5},"gap":false,"workspace_revision":"55e6f7cc-d20b-49fc-b0aa-d27c00066f8e"}
26909afa990e722c0895f070c737ab6f7230dfd88210a5b8fc75f030ddd1a432 {"version":1,"id":"01a2c962-5e56-7bd2-9837-ebbbb82b7096","type":"decision","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:36.822Z","key_id":"33c8ea4c-0561-4207-bc72-f58eb94feedf","subject":"runner","tool_name":"model.ask","stage":"mcp","cost_cents":40,"stated_cost_cents":null,"run_id":"spending","arguments_digest":"sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a","arguments":{},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c962-5e56-7bd2-9837-ebbbb82b7096-dcd4bdb9306d1138ace8","allowed":true,"verdict":"allow","reason_code":"rule","reason":"models","policy":{"id":"c6c3f2f6-58cc-43a8-a16b-c45db3f44045","name":"shop","revision":"7f09c940-372f-447a-8615-fa6d5dfde4a8"},"rule":{"id":11,"label":"models"},"effects":[],"risk":{"score":0,"factors":[]},"explanation":{"matched":["tool_name_glob \"model.ask\"","stage mcp"],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"},{"rule":"publishing needs a person","condition":"target_glob \"site:*\""},{"rule":"not inside","condition":"egress {\"deny\":[\"10.0.0.0/8\",\"*.corp.example\"]}"},{"rule":"tests","condition":"command_glob \"npm test *\""}],"passed_over_count":5},"gap":false,"workspace_revision":"55e6f7cc-d20b-49fc-b0aa-d27c00066f8e"}
7b7b6a37080762a660129b559f59852b4348d98f7b31c6e5b430d909075614ae {"version":1,"id":"0466679d-88be-5343-a9fa-37611c6285ef","type":"outcome","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:36.832Z","key_id":"33c8ea4c-0561-4207-bc72-f58eb94feedf","subject":"runner","outcome":"ok","cost_cents":45,"decision_id":"01a2c962-5e56-7bd2-9837-ebbbb82b7096-dcd4bdb9306d1138ace8"}', '[null,["d","01a2c962-5e05-7648-95d5-a0f30f58c310",1798674996741,0,"spent",null,"site.deploy","mcp","allow","runner","33c8ea4c-0561-4207-bc72-f58eb94feedf",null],["d","01a2c962-5e2e-74fe-93bb-a86388100053",1798674996782,0,"spent",null,"site.deploy","mcp","deny","runner","33c8ea4c-0561-4207-bc72-f58eb94feedf",null],["d","01a2c962-5e40-7a42-b921-9ec1e960ce0b",1798674996800,0,"exported",null,"crm.export","mcp","audit","runner","33c8ea4c-0561-4207-bc72-f58eb94feedf",null],["d","01a2c962-5e4c-7866-bbaa-78603ac0a0e8",1798674996812,40,"spending",null,"model.ask","mcp","allow","runner","33c8ea4c-0561-4207-bc72-f58eb94feedf",null],["d","01a2c962-5e56-7bd2-9837-ebbbb82b7096",1798674996822,40,"spending",null,"model.ask","mcp","allow","runner","33c8ea4c-0561-4207-bc72-f58eb94feedf",null],["o","01a2c962-5e56-7bd2-9837-ebbbb82b7096",1798674996832,45,0]]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 37, 37, '2026-12-30 23:56:36.936+00', '046682cca70694fbea5666b2250dc4500585e7c034fa9ac0677f956707b71d4c {"version":1,"id":"01a2c962-5ec8-7509-85bb-d1654bee4edc","type":"change","workspace_id":"5c7a2591-cb0a-421e-8a59-320318a182a2","at":"2026-12-30T23:56:36.936Z","action":"baselines.imported","actor":{"kind":"member","id":"6060c21b-caec-4f94-9769-fdb9989baf24","name":"admin"},"resource":{"id":"5c7a2591-cb0a-421e-8a59-320318a182a2","name":"baselines"},"details":{"tools":1,"from":"2026-12-16T22:00:00.000Z","to":"2026-12-30T21:00:00.000Z","too_old":0}}', '[null]');
INSERT INTO public.event_spans VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 0, '2026-12-28', 1, 37, '2026-12-30 23:56:35.18+00', '2026-12-30 23:56:36.936+00');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 8803119096407, 1, 2, '\x452781d200010000d5f5998500010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 263883870174752, 1, 2, '\x4057fe20000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 8803119096408, 3, 4, '\x4e52dcc000010000351bb2f500010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 263883870174752, 3, 4, '\x4057fe20000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 8803119096408, 5, 5, '\x7570fb6b00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 263883870174752, 5, 5, '\x4057fe2000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 8803119096409, 6, 6, '\x9b276e6d00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 263883870174752, 6, 6, '\x4057fe2000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 8803119096409, 7, 8, '\x612c5ab7000100005a7967a800010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 263883870174752, 7, 8, '\x4057fe20000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 8803119096409, 9, 10, '\xf2f420dd000100003b79b69a00010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 263883870174752, 9, 10, '\x4057fe20000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 8803119096409, 11, 13, '\xa52a1fe6000100003be3b3f400010001a83f66e600010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 263883870174752, 11, 13, '\x4057fe200003000000010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 8803119096409, 14, 16, '\x0d2c03c200010000fc5f8ec500010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 8803119096410, 14, 16, '\x803851a700010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 263883870174752, 14, 16, '\x4057fe200003000000010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 8803119096410, 17, 17, '\x0fb13d0500010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 263883870174752, 17, 17, '\x4057fe2000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 8803119096411, 18, 18, '\x427faf8b00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 158332514423053, 18, 18, '\xa947510d00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 175923122296416, 18, 18, '\x4b36566000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 193518226869054, 18, 18, '\xf92b8b3e00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 211107421138124, 18, 18, '\x46d8accc00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 228700537307368, 18, 18, '\x7e4940e800010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 246293315962937, 18, 18, '\xa19bc83900010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 263885016579656, 18, 18, '\x84acbe4800010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 2167360668, 19, 19, '\x812f4c9c00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 26395305140827, 19, 19, '\x427faf8b00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 193518226869054, 19, 19, '\xf92b8b3e00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 263883608321474, 19, 19, '\x30bc6dc200010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 8803119096413, 20, 21, '\x4d67bea0000100006a40c21500010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 263883870174752, 20, 21, '\x4057fe20000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 8803119096413, 22, 25, '\xc0bc206200010000d0556e5f00010001ab3b21a500010002141d01c200010003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 26395305140829, 22, 25, '\xc0bc206200010001ab3b21a500010003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 35185210895557, 22, 25, '\x31ff2cc5000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 35187245397138, 22, 25, '\xab433492000200020003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 87963689059236, 22, 25, '\xa47083a4000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 87963016353821, 22, 25, '\x7c57d81d000200020003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 158332502035770, 22, 25, '\xa88a4d3a00040000000100020003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 175925336203738, 22, 25, '\xcf2be1da00040000000100020003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 193518226869054, 22, 25, '\xf92b8b3e00040000000100020003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 211108374774035, 22, 25, '\x7fb00113000200000002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 228700853590286, 22, 25, '\x9123590e000200000002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 246293315962937, 22, 25, '\xa19bc83900040000000100020003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 263885016579656, 22, 25, '\x84acbe48000200000002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 263883174483243, 22, 25, '\x16e0952b000200010003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 8803119096413, 26, 29, '\x78726bc000010000eeb9737500010001ee5be3f900010002f35556da00010003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 26395305140829, 26, 29, '\xeeb9737500010000ab3b21a500010002eeb9737500010003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 35184452677074, 26, 29, '\x04cdadd20003000000010003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 35187245397138, 26, 29, '\xab43349200010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 87964980164441, 26, 29, '\xf16537590003000000010003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 87963016353821, 26, 29, '\x7c57d81d00010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 158332502035770, 26, 29, '\xa88a4d3a00040000000100020003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 175925336203738, 26, 29, '\xcf2be1da00040000000100020003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 193518226869054, 26, 29, '\xf92b8b3e00040000000100020003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 211108374774035, 26, 29, '\x7fb0011300010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 228700853590286, 26, 29, '\x9123590e00010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 246293315962937, 26, 29, '\xa19bc83900040000000100020003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 263883174483243, 26, 29, '\x16e0952b0003000000020003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 263885016579656, 26, 29, '\x84acbe4800010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 8803119096414, 30, 36, '\x6579d4b900010000e09a40ac00010001a61169c300010002c43207c000010003881cc878000100043d13378b00010005');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 2559041341, 30, 36, '\x9887df3d00010006');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 26395305140830, 30, 36, '\xe09a40ac000100003d13378b00010006');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 35184452677074, 30, 36, '\x04cdadd20003000000010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 87964980164441, 30, 36, '\xf16537590003000000010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 87964998013087, 30, 36, '\xf275909f00010003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 87961169620189, 30, 36, '\x0e44ecdd000200040005');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 158332502035770, 30, 36, '\xa88a4d3a0003000000010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 158330214251722, 30, 36, '\x202d7cca00010003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 158333674080230, 30, 36, '\xee6647e6000200040005');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 175925336203738, 30, 36, '\xcf2be1da0003000000010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 175925822886976, 30, 36, '\xec2e144000010003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 175925699686409, 30, 36, '\xe4d63009000200040005');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 193518226869054, 30, 36, '\xf92b8b3e00070000000100020003000400050006');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 211108318664733, 30, 36, '\x7c57d81d00010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 211106517606475, 30, 36, '\x10fde04b00010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 211107421138124, 30, 36, '\x46d8accc0003000300040005');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 228700537307368, 30, 36, '\x7e4940e80003000100040005');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 228698581842226, 30, 36, '\x09bb393200010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 228700869689209, 30, 36, '\x9218ff7900010003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 246293315962937, 30, 36, '\xa19bc8390006000000010002000300040005');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 263883174483243, 30, 36, '\x16e0952b00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 263885016579656, 30, 36, '\x84acbe48000500010002000300040005');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 263883608321474, 30, 36, '\x30bc6dc200010006');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 8803119096414, 37, 37, '\x2d86a89000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '5c7a2591-cb0a-421e-8a59-320318a182a2', 263883870174752, 37, 37, '\x4057fe2000010000');
INSERT INTO public.finding_events VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 1, '2107803a-6579-4465-91b7-5e40b4ed9c93', '2026-12-30 23:56:36.964+00', '{"specversion":"1.0","id":"2107803a-6579-4465-91b7-5e40b4ed9c93","source":"/workspaces/5c7a2591-cb0a-421e-8a59-320318a182a2","type":"toolwarden.anomaly.grant_misuse","subject":"f8960546-5613-4e8a-8019-7fc143dfac26","time":"2026-12-30T23:56:36.964Z","datacontenttype":"application/json","data":{"finding_id":"f8960546-5613-4e8a-8019-7fc143dfac26","state":"opened","learning":false,"kind":"grant_misuse","severity":"medium","tool_name":"site.deploy","observed":1,"expected":0,"explanation":"\"runner\" called \"site.deploy\" with an approval that was already spent","at":"2026-12-30T23:56:36.782Z","last_seen_at":"2026-12-30T23:56:36.782Z","resolved_at":null,"subjects":["runner"],"key_ids":["33c8ea4c…"],"run_ids":["spent"],"decision_ids":["01a2c962-5e2e-74fe-93bb-a86388100053-9b10914656f3dd2575b7"],"snoozed":false},"sequence":"000000000000001"}');
INSERT INTO public.findings VALUES ('f8960546-5613-4e8a-8019-7fc143dfac26', 1, '5c7a2591-cb0a-421e-8a59-320318a182a2', 'grant_misuse', 'medium', 'site.deploy', 'JJolQpkEPT9ktSsMF79rk8', '2026-12-31 00:56:36.782+00', '{"key":"grant_misuse runner\u0000site.deploy","finding":{"finding_id":"f8960546-5613-4e8a-8019-7fc143dfac26","state":"opened","learning":false,"kind":"grant_misuse","severity":"medium","tool_name":"site.deploy","observed":1,"expected":0,"explanation":"\"runner\" called \"site.deploy\" with an approval that was already spent","at":"2026-12-30T23:56:36.782Z","last_seen_at":"2026-12-30T23:56:36.782Z","resolved_at":null,"subjects":["runner"],"key_ids":["33c8ea4c…"],"run_ids":["spent"],"decision_ids":["01a2c962-5e2e-74fe-93bb-a86388100053-9b10914656f3dd2575b7"],"snoozed":false},"endsAt":1798678596782,"told":{"at":1798674996782,"observed":1,"severity":"medium"}}', '2026-12-30 23:56:36.926652+00');
INSERT INTO public.halts VALUES ('86c1dcd4-b4ca-41a4-817b-ca2367bb25d1', 1, '5c7a2591-cb0a-421e-8a59-320318a182a2', 'subject', 'halted', 'a drill', 'admin', '2026-12-30 23:56:35.662+00', NULL);
INSERT INTO public.keys VALUES ('33c8ea4c-0561-4207-bc72-f58eb94feedf', 1, '5c7a2591-cb0a-421e-8a59-320318a182a2', 'runner', 'runner', 'gateway', 'd3b30eced4ad6a23785691aca086e07b63536ac1af9fe560928eb5ab2224a151', 'UCBZB4SGBO6MGN4Z3VRAVCS46T5Q7SNYXJSTJ3UIC2TUEEFIHP7ENKQW', NULL, NULL, NULL, '2026-12-30 23:56:35.265+00', NULL, NULL);
INSERT INTO public.keys VALUES ('3f9e3793-e89d-4c95-9fcf-8aa15921c008', 2, '5c7a2591-cb0a-421e-8a59-320318a182a2', 'trial', 'trial', 'gateway', 'd1396070659dd6d717a62d715ab3a62805f648ebb449fb91271f368a4fee57cc', 'UBR5ZHFXSF3WKGGKOE7W75O4655AYKLDHPI4L4VUYR7DDQ7E7EG6ZPA2', 'f2fc5da2-4035-421d-8377-f9174cc040d4', NULL, NULL, '2026-12-30 23:56:35.549+00', NULL, NULL);
INSERT INTO public.keys VALUES ('28bbb349-263b-4c40-a46e-e5917a849aac', 3, '5c7a2591-cb0a-421e-8a59-320318a182a2', 'watcher', 'watcher', 'watch', 'be072895d8e76eb47c2da9bdcad8635fd27d9ac192cfe58fc4c7f4c6ced13523', 'UCSRYM37GUBR7VNL34HZZB6HPBO3MBBLQ5SEJ7N5J6WEJOZRUAN7ARSJ', NULL, NULL, NULL, '2026-12-30 23:56:35.59+00', NULL, NULL);
INSERT INTO public.keys VALUES ('10fb5469-0a66-4266-a4bf-d73243e7cea7', 4, '5c7a2591-cb0a-421e-8a59-320318a182a2', 'halted', 'halted', 'gateway', 'a9f5ff4a0c39c450756a8c25edfc125d270f76e4d86183d8f0e621d8fa112a85', 'UDZOWHDTKGHGV3XUPHHH34Q425ARETPA3SW3G4JLBAZH26NEO75KHPXY', NULL, NULL, NULL, '2026-12-30 23:56:35.608+00', NULL, NULL);
INSERT INTO public.keys VALUES ('52939efa-fa10-4271-ab77-1ff1d9279ebf', 5, '5c7a2591-cb0a-421e-8a59-320318a182a2', 'revoked', 'revoked', 'gateway', '21bd0bd2b55e44c4ae387558b689943a13813d84c871369962a671a746f4c203', 'UAFQKIOI6MWVZBXRCQ7ELJUGJNBFODJOVJBRWOTN6MDJPCZFIKVTPH7D', NULL, NULL, NULL, '2026-12-30 23:56:35.631+00', NULL, '2026-12-30 23:56:35.648358+00');
INSERT INTO public.members VALUES ('6060c21b-caec-4f94-9769-fdb9989baf24', 1, '5c7a2591-cb0a-421e-8a59-320318a182a2', 'admin', 'admin', '6ba0affa9e7146d8d54a16fb5d1405c72a9a4b1cb427d68a8cb40c1bded68d64', '2026-12-30 23:56:35.18+00', NULL, NULL);
INSERT INTO public.members VALUES ('fd4839c0-5241-47bd-9843-71b1cc39365b', 2, '5c7a2591-cb0a-421e-8a59-320318a182a2', 'developer', 'developer', 'e3254370ee59b72e090bc1bbaac955fd04f391e349fdae98a744390f5413b27f', '2026-12-30 23:56:35.697+00', NULL, NULL);
INSERT INTO public.members VALUES ('e60626ac-38a9-4219-b0c6-8c90f5e1bccc', 3, '5c7a2591-cb0a-421e-8a59-320318a182a2', 'viewer', 'viewer', '6fc02206e7a35af5d214cbf7cfb529a6f62ea3cf091e460b1d103c85963043f4', '2026-12-30 23:56:35.709+00', NULL, NULL);
INSERT INTO public.migrations VALUES (1, 1798156800000, 'Configuration1798156800000');
INSERT INTO public.migrations VALUES (2, 1798156800001, 'Record1798156800001');
INSERT INTO public.migrations VALUES (3, 1798156800002, 'Approvals1798156800002');
INSERT INTO public.migrations VALUES (4, 1798156800003, 'Anomalies1798156800003');
INSERT INTO public.migrations VALUES (5, 1798156800004, 'Autonomy1798156800004');
INSERT INTO public.migrations VALUES (6, 1798156800005, 'Upstreams1798156800005');
INSERT INTO public.migrations VALUES (7, 1798156800006, 'Relay1798156800006');
INSERT INTO public.migrations VALUES (8, 1798156800007, 'Hooks1798156800007');
INSERT INTO public.migrations VALUES (9, 1798156800008, 'Sessions1798156800008');
INSERT INTO public.operations VALUES ('sha256:caef0fac371203f3682db5d753db7509af4e185bba7e20418ef8f601c6184c01', '5c7a2591-cb0a-421e-8a59-320318a182a2', 'runner', 'first', 'sha256:97245775fcfce2a078551876bd4a560f239f33de2432c6b33f7a15d15658a690', 'succeeded', 1, '01a2c962-5b47-76ca-bf05-2ddb6010d37c-8db9dff8d00bfda48aff', '{"outcome":"ok","duration_ms":31}', NULL, 0, '2026-12-30 23:56:36.119465+00');
INSERT INTO public.policies VALUES ('c6c3f2f6-58cc-43a8-a16b-c45db3f44045', 1, '5c7a2591-cb0a-421e-8a59-320318a182a2', 'shop', '7f09c940-372f-447a-8615-fa6d5dfde4a8', true, true, false, 'deny', 13, 13, '2026-12-30 23:56:35.415+00', '2026-12-30 23:56:35.463+00');
INSERT INTO public.policies VALUES ('f2fc5da2-4035-421d-8377-f9174cc040d4', 3, '5c7a2591-cb0a-421e-8a59-320318a182a2', 'trial', '36c34779-dc36-4e3d-8b80-9b9fcff3df37', true, false, true, 'deny', 0, 0, '2026-12-30 23:56:35.511+00', '2026-12-30 23:56:35.511+00');
INSERT INTO public.policy_revisions VALUES ('b6032eb1-907b-43ce-a173-e72e52c69621', 1, '5c7a2591-cb0a-421e-8a59-320318a182a2', 'c6c3f2f6-58cc-43a8-a16b-c45db3f44045', '{"version":1,"name":"shop","enabled":true,"is_default":true,"default_verdict":"deny","shadow_mode":false,"after_denial":"hold","state_scope":"run","tools":[{"tool_name_glob":"ops.run","reads_as":"shell","path":"$.script"},{"tool_name_glob":"site.deploy","effects":["publish"],"target_path":"$.site"},{"tool_name_glob":"model.ask","cost_cents":40}],"rules":[]}', 'admin', '2026-12-30 23:56:35.415+00');
INSERT INTO public.policy_revisions VALUES ('7f09c940-372f-447a-8615-fa6d5dfde4a8', 2, '5c7a2591-cb0a-421e-8a59-320318a182a2', 'c6c3f2f6-58cc-43a8-a16b-c45db3f44045', '{"version":1,"name":"shop","enabled":true,"is_default":true,"default_verdict":"deny","shadow_mode":false,"after_denial":"hold","state_scope":"run","tools":[{"tool_name_glob":"ops.run","reads_as":"shell","path":"$.script"},{"tool_name_glob":"site.deploy","effects":["publish"],"target_path":"$.site"},{"tool_name_glob":"model.ask","cost_cents":40}],"rules":[{"id":1,"label":"budget","priority":10,"verdict":"cap_cost","cap_cost_cents":100},{"id":2,"label":"no cards","priority":100,"verdict":"sanitize","sanitize":{"presets":["credit_card"],"custom":["ORD-\\d{6}"]},"continue":true},{"id":3,"label":"nothing destructive","priority":100,"effects":["destroy","opaque"],"verdict":"deny","reason":"it cannot be undone"},{"id":4,"label":"no mail after an export","priority":100,"sequence":{"window_seconds":0,"steps":[{"tool_name_glob":"crm.export","min_count":1},{"tool_name_glob":"mail.send","min_count":1}]},"verdict":"deny"},{"id":5,"label":"publishing needs a person","priority":100,"target_glob":"site:*","effects":["publish"],"verdict":"pending_approval","approval":{"wait_seconds":3600,"ttl_seconds":600,"reviewers":1,"retries":0}},{"id":6,"label":"not inside","priority":100,"egress":{"deny":["10.0.0.0/8","*.corp.example"]},"verdict":"deny"},{"id":7,"label":"small refunds","priority":100,"tool_name_glob":"refund","args_match":{"clauses":[{"path":"$.amount","op":"lte","value":100}]},"verdict":"allow"},{"id":8,"label":"mail stays in the company","priority":100,"tool_name_glob":"mail.send","args_match":{"clauses":[{"path":"$.to[*]","match":"every","op":"glob","value":"*@example.com"}]},"verdict":"allow"},{"id":9,"label":"tests","priority":100,"command_glob":"npm test *","verdict":"allow"},{"id":10,"label":"exports","priority":100,"tool_name_glob":"crm.export","verdict":"audit"},{"id":11,"label":"models","priority":100,"stage":"mcp","tool_name_glob":"model.ask","verdict":"allow"},{"id":12,"label":"stock","priority":100,"tool_name_glob":"stock.*","subject_glob":"runner","verdict":"allow"},{"id":13,"label":"tickets","priority":100,"tool_name_glob":"tickets.*","verdict":"allow"}]}', 'admin', '2026-12-30 23:56:35.463+00');
INSERT INTO public.policy_revisions VALUES ('36c34779-dc36-4e3d-8b80-9b9fcff3df37', 3, '5c7a2591-cb0a-421e-8a59-320318a182a2', 'f2fc5da2-4035-421d-8377-f9174cc040d4', '{"version":1,"name":"trial","enabled":true,"is_default":false,"default_verdict":"deny","shadow_mode":true,"after_denial":"none","state_scope":"run","tools":[],"rules":[]}', 'admin', '2026-12-30 23:56:35.511+00');
INSERT INTO public.roll_up_marks VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 37);
INSERT INTO public.roll_ups VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 'run', 'open', 22, '2026-12-30 23:56:36.579+00', '2026-12-30 23:56:36.579+00', '{"calls":1,"offers":0,"model_requests":0,"errors":0,"cost_cents":0,"verdicts":[["pending_approval",1]],"tools":[["site.deploy",1]],"models":[],"subjects":[["runner",1]],"stages":[["mcp",1]],"key_ids":["33c8ea4c-0561-4207-bc72-f58eb94feedf"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 'run', 'approved', 24, '2026-12-30 23:56:36.619+00', '2026-12-30 23:56:36.619+00', '{"calls":1,"offers":0,"model_requests":0,"errors":0,"cost_cents":0,"verdicts":[["pending_approval",1]],"tools":[["site.deploy",1]],"models":[],"subjects":[["runner",1]],"stages":[["mcp",1]],"key_ids":["33c8ea4c-0561-4207-bc72-f58eb94feedf"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 'run', 'spent', 32, '2026-12-30 23:56:36.641+00', '2026-12-30 23:56:36.782+00', '{"calls":3,"offers":0,"model_requests":0,"errors":0,"cost_cents":0,"verdicts":[["pending_approval",1],["allow",1],["deny",1]],"tools":[["site.deploy",3]],"models":[],"subjects":[["runner",3]],"stages":[["mcp",3]],"key_ids":["33c8ea4c-0561-4207-bc72-f58eb94feedf"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 'run', 'exported', 33, '2026-12-30 23:56:36.8+00', '2026-12-30 23:56:36.8+00', '{"calls":1,"offers":0,"model_requests":0,"errors":0,"cost_cents":0,"verdicts":[["audit",1]],"tools":[["crm.export",1]],"models":[],"subjects":[["runner",1]],"stages":[["mcp",1]],"key_ids":["33c8ea4c-0561-4207-bc72-f58eb94feedf"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 'run', 'spending', 36, '2026-12-30 23:56:36.812+00', '2026-12-30 23:56:36.832+00', '{"calls":2,"offers":0,"model_requests":0,"errors":0,"cost_cents":85,"verdicts":[["allow",2]],"tools":[["model.ask",2]],"models":[],"subjects":[["runner",2]],"stages":[["mcp",2]],"key_ids":["33c8ea4c-0561-4207-bc72-f58eb94feedf"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 'tool', 'stock.order', 18, '2026-12-30 23:56:36.039+00', '2026-12-30 23:56:36.039+00', '{"calls":1,"offers":0,"model_requests":0,"errors":0,"cost_cents":0,"verdicts":[["allow",1]],"tools":[["stock.order",1]],"models":[],"subjects":[["runner",1]],"stages":[["mcp",1]],"key_ids":["33c8ea4c-0561-4207-bc72-f58eb94feedf"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 'tool', 'site.deploy', 32, '2026-12-30 23:56:36.579+00', '2026-12-30 23:56:36.782+00', '{"calls":5,"offers":0,"model_requests":0,"errors":0,"cost_cents":0,"verdicts":[["pending_approval",3],["allow",1],["deny",1]],"tools":[["site.deploy",5]],"models":[],"subjects":[["runner",5]],"stages":[["mcp",5]],"key_ids":["33c8ea4c-0561-4207-bc72-f58eb94feedf"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 'tool', 'crm.export', 33, '2026-12-30 23:56:36.8+00', '2026-12-30 23:56:36.8+00', '{"calls":1,"offers":0,"model_requests":0,"errors":0,"cost_cents":0,"verdicts":[["audit",1]],"tools":[["crm.export",1]],"models":[],"subjects":[["runner",1]],"stages":[["mcp",1]],"key_ids":["33c8ea4c-0561-4207-bc72-f58eb94feedf"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 'tool', 'model.ask', 35, '2026-12-30 23:56:36.812+00', '2026-12-30 23:56:36.822+00', '{"calls":2,"offers":0,"model_requests":0,"errors":0,"cost_cents":80,"verdicts":[["allow",2]],"tools":[["model.ask",2]],"models":[],"subjects":[["runner",2]],"stages":[["mcp",2]],"key_ids":["33c8ea4c-0561-4207-bc72-f58eb94feedf"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 'hour', '2026-12-30T23:00:00.000Z', 35, '2026-12-30 23:56:36.039+00', '2026-12-30 23:56:36.822+00', '{"calls":9,"offers":0,"model_requests":0,"errors":0,"cost_cents":80,"verdicts":[["allow",4],["pending_approval",3],["deny",1],["audit",1]],"tools":[["stock.order",1],["site.deploy",5],["crm.export",1],["model.ask",2]],"models":[],"subjects":[["runner",9]],"stages":[["mcp",9]],"key_ids":["33c8ea4c-0561-4207-bc72-f58eb94feedf"],"names_cut":false}');
INSERT INTO public.sign_in_links VALUES ('57c9ac5fb3660114a4e5e068dcd8f90efd577d8ceb2ca20f3f553bb84cbcbfe8', '6060c21b-caec-4f94-9769-fdb9989baf24', '2026-12-31 00:06:35.332573+00');
INSERT INTO public.skills VALUES ('2dc30d24-0197-4137-90af-f8a6f99577b1', 1, '5c7a2591-cb0a-421e-8a59-320318a182a2', 'tickets', 'Files tickets.', 'manifest', '{"manifest":{"name":"tickets","description":"Files tickets.","tools":["tickets.*"]}}', '["tickets.*"]', 'block', 'admin', 'sha256:446afce71f69652636000c4d87a0614687f0e6cda17925c00372d75e87700407', '{"score":2,"band":"low","mode":"allow","findings":[{"kind":"unsigned","severity":"low","file":"signature","line":1,"message":"has no signature"}]}', '2026-12-30 23:56:36.527+00', '2026-12-30 23:56:36.527+00');
INSERT INTO public.workspace_secrets VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', '590ae99c07a32a14f4bd0fb24249a59d799306be8a560e573b429499a45b762e');
INSERT INTO public.workspaces VALUES ('5c7a2591-cb0a-421e-8a59-320318a182a2', 1, 'default', '55e6f7cc-d20b-49fc-b0aa-d27c00066f8e', '{"time_zone": "Europe/Berlin", "trace_url": null, "guardrails": {"pii": "off", "secrets": "off"}, "observe_mode": true, "skill_signers": [], "retention_days": null, "halt_on_findings": [], "record_arguments": "redacted", "strip_refused_tools": false, "quarantine_new_skills": false, "rate_limit_per_second": 20000, "last_known_policy_seconds": 0}', false, '2026-12-30 23:56:35.18+00');
SELECT pg_catalog.setval('public.actions_position_seq', 1, true);
SELECT pg_catalog.setval('public.anomaly_announcements_position_seq', 1, true);
SELECT pg_catalog.setval('public.anomaly_halts_position_seq', 1, false);
SELECT pg_catalog.setval('public.anomaly_notices_position_seq', 1, true);
SELECT pg_catalog.setval('public.anomaly_outbox_position_seq', 1, true);
SELECT pg_catalog.setval('public.approvals_outbox_position_seq', 6, true);
SELECT pg_catalog.setval('public.approvals_position_seq', 3, true);
SELECT pg_catalog.setval('public.autonomy_changes_position_seq', 1, false);
SELECT pg_catalog.setval('public.control_outbox_position_seq', 19, true);
SELECT pg_catalog.setval('public.dispatches_position_seq', 1, true);
SELECT pg_catalog.setval('public.findings_position_seq', 1, true);
SELECT pg_catalog.setval('public.gateway_outbox_position_seq', 1, false);
SELECT pg_catalog.setval('public.halts_position_seq', 1, true);
SELECT pg_catalog.setval('public.held_replies_position_seq', 1, false);
SELECT pg_catalog.setval('public.keys_position_seq', 5, true);
SELECT pg_catalog.setval('public.mcp_servers_position_seq', 1, false);
SELECT pg_catalog.setval('public.mcp_tools_position_seq', 1, false);
SELECT pg_catalog.setval('public.members_position_seq', 3, true);
SELECT pg_catalog.setval('public.migrations_id_seq', 9, true);
SELECT pg_catalog.setval('public.policies_position_seq', 3, true);
SELECT pg_catalog.setval('public.policy_revisions_position_seq', 3, true);
SELECT pg_catalog.setval('public.providers_position_seq', 1, false);
SELECT pg_catalog.setval('public.skills_position_seq', 1, true);
SELECT pg_catalog.setval('public.snoozes_position_seq', 1, false);
SELECT pg_catalog.setval('public.unanswered_calls_position_seq', 1, false);
SELECT pg_catalog.setval('public.webhook_deliveries_position_seq', 1, false);
SELECT pg_catalog.setval('public.webhooks_position_seq', 1, false);
SELECT pg_catalog.setval('public.workspaces_position_seq', 1, true);
ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);
ALTER TABLE ONLY public.actions
    ADD CONSTRAINT actions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.actions
    ADD CONSTRAINT actions_workspace_id_name_key UNIQUE (workspace_id, name);
ALTER TABLE ONLY public.anomaly_announcements
    ADD CONSTRAINT anomaly_announcements_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.anomaly_calls
    ADD CONSTRAINT anomaly_calls_pkey PRIMARY KEY (slot);
ALTER TABLE ONLY public.anomaly_halts
    ADD CONSTRAINT anomaly_halts_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.anomaly_memory
    ADD CONSTRAINT anomaly_memory_pkey PRIMARY KEY (workspace_id, shelf, key);
ALTER TABLE ONLY public.anomaly_notices
    ADD CONSTRAINT anomaly_notices_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.anomaly_outages
    ADD CONSTRAINT anomaly_outages_pkey PRIMARY KEY (ended_at);
ALTER TABLE ONLY public.anomaly_outbox
    ADD CONSTRAINT anomaly_outbox_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.anomaly_packs
    ADD CONSTRAINT anomaly_packs_pkey PRIMARY KEY (workspace_id, shelf, part);
ALTER TABLE ONLY public.anomaly_tools
    ADD CONSTRAINT anomaly_tools_pkey PRIMARY KEY (workspace_id, key);
ALTER TABLE ONLY public.anomaly_workspaces
    ADD CONSTRAINT anomaly_workspaces_pkey PRIMARY KEY (workspace_id);
ALTER TABLE ONLY public.approvals_outbox
    ADD CONSTRAINT approvals_outbox_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.artifact_chunks
    ADD CONSTRAINT artifact_chunks_pkey PRIMARY KEY (artifact_id, number);
ALTER TABLE ONLY public.artifacts
    ADD CONSTRAINT artifacts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_decision_id_key UNIQUE (decision_id);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.autonomy_changes
    ADD CONSTRAINT autonomy_changes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.chains
    ADD CONSTRAINT chains_pkey PRIMARY KEY (workspace_id);
ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (workspace_id, seq);
ALTER TABLE ONLY public.control_outbox
    ADD CONSTRAINT control_outbox_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.dispatches
    ADD CONSTRAINT dispatches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.event_spans
    ADD CONSTRAINT event_spans_pkey PRIMARY KEY (workspace_id, number, week);
ALTER TABLE ONLY public.finding_events
    ADD CONSTRAINT finding_events_id_key UNIQUE (id);
ALTER TABLE ONLY public.finding_events
    ADD CONSTRAINT finding_events_pkey PRIMARY KEY (workspace_id, sequence);
ALTER TABLE ONLY public.findings
    ADD CONSTRAINT findings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.gateway_outbox
    ADD CONSTRAINT gateway_outbox_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.halts
    ADD CONSTRAINT halts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.held_replies
    ADD CONSTRAINT held_replies_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hook_calls
    ADD CONSTRAINT hook_calls_pkey PRIMARY KEY (decision_id);
ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_key_hash_key UNIQUE (key_hash);
ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.mcp_servers
    ADD CONSTRAINT mcp_servers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.mcp_servers
    ADD CONSTRAINT mcp_servers_workspace_id_name_key UNIQUE (workspace_id, name);
ALTER TABLE ONLY public.mcp_tools
    ADD CONSTRAINT mcp_tools_pkey PRIMARY KEY (server_id, name);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_oidc_issuer_oidc_subject_workspace_id_key UNIQUE (oidc_issuer, oidc_subject, workspace_id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_token_hash_key UNIQUE (token_hash);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_workspace_id_name_key UNIQUE (workspace_id, name);
ALTER TABLE ONLY public.operations
    ADD CONSTRAINT operations_decision_id_key UNIQUE (decision_id);
ALTER TABLE ONLY public.operations
    ADD CONSTRAINT operations_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.policies
    ADD CONSTRAINT policies_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.policies
    ADD CONSTRAINT policies_workspace_id_id_key UNIQUE (workspace_id, id);
ALTER TABLE ONLY public.policies
    ADD CONSTRAINT policies_workspace_id_name_key UNIQUE (workspace_id, name);
ALTER TABLE ONLY public.policy_revisions
    ADD CONSTRAINT policy_revisions_pkey PRIMARY KEY (revision);
ALTER TABLE ONLY public.providers
    ADD CONSTRAINT providers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.providers
    ADD CONSTRAINT providers_workspace_id_name_key UNIQUE (workspace_id, name);
ALTER TABLE ONLY public.roll_up_marks
    ADD CONSTRAINT roll_up_marks_pkey PRIMARY KEY (workspace_id);
ALTER TABLE ONLY public.roll_ups
    ADD CONSTRAINT roll_ups_pkey PRIMARY KEY (workspace_id, scope, name);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_secret_hash_key UNIQUE (secret_hash);
ALTER TABLE ONLY public.sign_in_links
    ADD CONSTRAINT sign_in_links_pkey PRIMARY KEY (code_hash);
ALTER TABLE ONLY public.skills
    ADD CONSTRAINT skills_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.skills
    ADD CONSTRAINT skills_workspace_id_name_key UNIQUE (workspace_id, name);
ALTER TABLE ONLY public.snoozes
    ADD CONSTRAINT snoozes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.studies
    ADD CONSTRAINT studies_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.unanswered_calls
    ADD CONSTRAINT unanswered_calls_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.unreadable_events
    ADD CONSTRAINT unreadable_events_pkey PRIMARY KEY (workspace_id, digest);
ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_webhook_id_event_id_key UNIQUE (webhook_id, event_id);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.workspace_secrets
    ADD CONSTRAINT workspace_secrets_pkey PRIMARY KEY (workspace_id);
ALTER TABLE ONLY public.workspaces
    ADD CONSTRAINT workspaces_name_key UNIQUE (name);
ALTER TABLE ONLY public.workspaces
    ADD CONSTRAINT workspaces_pkey PRIMARY KEY (id);
CREATE INDEX anomaly_memory_expires_at_idx ON public.anomaly_memory USING btree (expires_at);
CREATE INDEX anomaly_tools_due_at_idx ON public.anomaly_tools USING btree (due_at);
CREATE INDEX approvals_call_digest_position_idx ON public.approvals USING btree (call_digest, "position");
CREATE INDEX approvals_expires_at_idx ON public.approvals USING btree (expires_at) WHERE (state = ANY (ARRAY['pending'::text, 'approved'::text]));
CREATE UNIQUE INDEX approvals_one_open ON public.approvals USING btree (call_digest) WHERE (state = ANY (ARRAY['pending'::text, 'approved'::text]));
CREATE INDEX approvals_workspace_id_position_idx ON public.approvals USING btree (workspace_id, "position");
CREATE INDEX approvals_workspace_id_subject_idx ON public.approvals USING btree (workspace_id, subject) WHERE (state = ANY (ARRAY['pending'::text, 'approved'::text]));
CREATE INDEX artifacts_expires_at_idx ON public.artifacts USING btree (expires_at);
CREATE INDEX artifacts_workspace_id_subject_digest_idx ON public.artifacts USING btree (workspace_id, subject, digest);
CREATE INDEX autonomy_changes_workspace_id_position_idx ON public.autonomy_changes USING btree (workspace_id, "position");
CREATE INDEX checkpoints_workspace_id_at_idx ON public.checkpoints USING btree (workspace_id, at);
CREATE INDEX dispatches_request_digest_idx ON public.dispatches USING btree (request_digest) WHERE (state = ANY (ARRAY['running'::text, 'unknown'::text]));
CREATE UNIQUE INDEX dispatches_workspace_id_action_operation_id_idx ON public.dispatches USING btree (workspace_id, action, operation_id);
CREATE INDEX dispatches_workspace_id_position_idx ON public.dispatches USING btree (workspace_id, "position");
CREATE INDEX event_blocks_workspace_id_first_seq_last_seq_idx ON ONLY public.event_blocks USING btree (workspace_id, first_seq, last_seq);
CREATE INDEX event_blocks_2026_12_28_workspace_id_first_seq_last_seq_idx ON public.event_blocks_2026_12_28 USING btree (workspace_id, first_seq, last_seq);
CREATE INDEX event_terms_workspace_id_key_first_seq_last_seq_idx ON ONLY public.event_terms USING btree (workspace_id, key, first_seq, last_seq);
CREATE INDEX event_terms_2026_12_28_workspace_id_key_first_seq_last_seq_idx ON public.event_terms_2026_12_28 USING btree (workspace_id, key, first_seq, last_seq);
CREATE INDEX finding_events_at_idx ON public.finding_events USING btree (at);
CREATE INDEX finding_events_workspace_id_at_idx ON public.finding_events USING btree (workspace_id, at);
CREATE INDEX findings_changed_at_idx ON public.findings USING btree (changed_at) WHERE (ends_at IS NULL);
CREATE INDEX findings_ends_at_idx ON public.findings USING btree (ends_at) WHERE (ends_at IS NOT NULL);
CREATE INDEX findings_workspace_id_open_key_idx ON public.findings USING btree (workspace_id, open_key) WHERE (open_key IS NOT NULL);
CREATE INDEX findings_workspace_id_position_idx ON public.findings USING btree (workspace_id, "position");
CREATE INDEX halts_workspace_id_coalesce_idx ON public.halts USING btree (workspace_id, COALESCE(lifted_at, 'infinity'::timestamp with time zone));
CREATE INDEX halts_workspace_id_idx ON public.halts USING btree (workspace_id) WHERE (lifted_at IS NULL);
CREATE INDEX held_replies_expires_at_idx ON public.held_replies USING btree (expires_at);
CREATE INDEX held_replies_request_digest_idx ON public.held_replies USING btree (request_digest);
CREATE INDEX hook_calls_allowed_at_idx ON public.hook_calls USING btree (allowed_at);
CREATE INDEX hook_calls_workspace_id_digest_allowed_at_idx ON public.hook_calls USING btree (workspace_id, digest, allowed_at);
CREATE INDEX keys_revoked_at_idx ON public.keys USING btree (revoked_at) WHERE (revoked_at IS NOT NULL);
CREATE INDEX keys_workspace_id_position_idx ON public.keys USING btree (workspace_id, "position");
CREATE UNIQUE INDEX policies_one_default ON public.policies USING btree (workspace_id) WHERE is_default;
CREATE INDEX policy_revisions_policy_id_position_idx ON public.policy_revisions USING btree (policy_id, "position");
CREATE INDEX roll_ups_workspace_id_scope_last_seq_idx ON public.roll_ups USING btree (workspace_id, scope, last_seq);
CREATE INDEX sessions_member_id_idx ON public.sessions USING btree (member_id);
CREATE INDEX snoozes_workspace_id_until_idx ON public.snoozes USING btree (workspace_id, until);
CREATE INDEX studies_workspace_id_idx ON public.studies USING btree (workspace_id) WHERE (state = ANY (ARRAY['queued'::text, 'running'::text]));
CREATE INDEX unanswered_calls_expires_at_idx ON public.unanswered_calls USING btree (expires_at);
CREATE INDEX unanswered_calls_thread_digest_idx ON public.unanswered_calls USING btree (thread_digest);
CREATE INDEX webhook_deliveries_created_at_idx ON public.webhook_deliveries USING btree (created_at);
CREATE INDEX webhook_deliveries_webhook_id_next_attempt_at_idx ON public.webhook_deliveries USING btree (webhook_id, next_attempt_at) WHERE (state = 'pending'::text);
CREATE INDEX webhook_deliveries_webhook_id_position_idx ON public.webhook_deliveries USING btree (webhook_id, "position");
CREATE INDEX webhooks_workspace_id_position_idx ON public.webhooks USING btree (workspace_id, "position");
ALTER INDEX public.event_blocks_workspace_id_first_seq_last_seq_idx ATTACH PARTITION public.event_blocks_2026_12_28_workspace_id_first_seq_last_seq_idx;
ALTER INDEX public.event_terms_workspace_id_key_first_seq_last_seq_idx ATTACH PARTITION public.event_terms_2026_12_28_workspace_id_key_first_seq_last_seq_idx;
ALTER TABLE ONLY public.actions
    ADD CONSTRAINT actions_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id);
ALTER TABLE ONLY public.artifact_chunks
    ADD CONSTRAINT artifact_chunks_artifact_id_fkey FOREIGN KEY (artifact_id) REFERENCES public.artifacts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.artifacts
    ADD CONSTRAINT artifacts_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id);
ALTER TABLE ONLY public.autonomy_changes
    ADD CONSTRAINT autonomy_changes_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id);
ALTER TABLE ONLY public.dispatches
    ADD CONSTRAINT dispatches_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id);
ALTER TABLE ONLY public.halts
    ADD CONSTRAINT halts_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id);
ALTER TABLE ONLY public.held_replies
    ADD CONSTRAINT held_replies_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id);
ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_workspace_id_firewall_policy_id_fkey FOREIGN KEY (workspace_id, firewall_policy_id) REFERENCES public.policies(workspace_id, id);
ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id);
ALTER TABLE ONLY public.mcp_servers
    ADD CONSTRAINT mcp_servers_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id);
ALTER TABLE ONLY public.mcp_tools
    ADD CONSTRAINT mcp_tools_server_id_fkey FOREIGN KEY (server_id) REFERENCES public.mcp_servers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id);
ALTER TABLE ONLY public.policies
    ADD CONSTRAINT policies_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id);
ALTER TABLE ONLY public.policy_revisions
    ADD CONSTRAINT policy_revisions_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id);
ALTER TABLE ONLY public.providers
    ADD CONSTRAINT providers_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.members(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sign_in_links
    ADD CONSTRAINT sign_in_links_member_id_fkey FOREIGN KEY (member_id) REFERENCES public.members(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.skills
    ADD CONSTRAINT skills_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id);
ALTER TABLE ONLY public.unanswered_calls
    ADD CONSTRAINT unanswered_calls_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id);
ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_webhook_id_fkey FOREIGN KEY (webhook_id) REFERENCES public.webhooks(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.workspace_secrets
    ADD CONSTRAINT workspace_secrets_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id);
