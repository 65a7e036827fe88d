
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
INSERT INTO public.actions VALUES ('ffe2347a-7c5d-4006-afa5-74ad5b90d7c4', 1, 'e4223598-3d1a-462a-9cd6-d28e685ef241', 'stock.order', '', '{"method":"POST","url":"http://127.0.0.1:7419/orders","query":{},"headers":{},"artifact":false}', '{"type":"object","additionalProperties":false}', false, 60, 'bearer', '\x0162bdf36377720106dc31ac1d9fcb0fe250d24fb261adf22a8f9d15818ecb3afbc5b40cb8d843ae93047e689eae13bd05fbbd607a3796157158680a4702847c64f6384364e0c6a20f7ab1a7ec9d1a7772b5833a5e', true, true, '5251eca5-5f31-4cff-a71e-36e25502d2e4', '2026-12-30 12:19:09.998+00');
INSERT INTO public.anomaly_calls VALUES (449658287788, '["01a2c6e3-dab1-77ba-98fb-4e3d34d54218"]');
INSERT INTO public.anomaly_calls VALUES (449658288273, '["01a2c6e3-e247-7181-9ba4-3c2c276a8e67"]');
INSERT INTO public.anomaly_calls VALUES (449658288296, '["01a2c6e3-e2a3-7cd4-b8c6-6166d9785163"]');
INSERT INTO public.anomaly_calls VALUES (449658288314, '["01a2c6e3-e2eb-7ff3-aaeb-f3fd0c97af4d"]');
INSERT INTO public.anomaly_calls VALUES (449658288395, '[["01a2c6e3-e42f-77a3-bef0-d528fd2cda48-22d8f5f48580d8ba700b",1798633153583,"site.deploy","runner","ab98c9c8-f7e0-4519-96e4-606f59dc8548","spent",null,0,["publish"],"2b439deb42ad3962",[22874],null,null]]');
INSERT INTO public.anomaly_calls VALUES (449658288420, '["01a2c6e3-e493-787c-90eb-b612db04b933"]');
INSERT INTO public.anomaly_calls VALUES (449658288443, '[["01a2c6e3-e4ed-78a2-bafe-8a02c5c5a6bf-8662dcf95f4c78cff901",1798633153773,"crm.export","runner","ab98c9c8-f7e0-4519-96e4-606f59dc8548","exported",null,0,null,"",[],null,null]]');
INSERT INTO public.anomaly_calls VALUES (449658288455, '[["01a2c6e3-e51f-7a66-84ec-e6f2f17b27a5-5d3d4a4974b806fb457f",1798633153823,"model.ask","runner","ab98c9c8-f7e0-4519-96e4-606f59dc8548","spending",null,40,null,"",[],null,null]]');
INSERT INTO public.anomaly_calls VALUES (449658288491, '["01a2c6e3-e5af-7e9b-b59b-eb34259cf6b7"]');
INSERT INTO public.anomaly_memory VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 'runs', 'WWFsXWrf6cOIrhQ36cck8z', '{"beganAt":1798633151153,"streaks":[],"refusals":[]}', '2026-12-31 13:00:00+00');
INSERT INTO public.anomaly_memory VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 'runs', 'BfX-n-cGvWj5zVL8oHHI8l', '{"beganAt":1798633153095,"streaks":[],"refusals":[],"last":{"tool":"site.deploy","at":1798633153095}}', '2026-12-31 13:00:00+00');
INSERT INTO public.anomaly_memory VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 'runs', 'ibeR6M3IjEHsFnO1_ZU9VK', '{"beganAt":1798633153187,"streaks":[],"refusals":[],"last":{"tool":"site.deploy","at":1798633153187}}', '2026-12-31 13:00:00+00');
INSERT INTO public.anomaly_memory VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 'runs', 'WCCrwBe3OzTtKdME5O7VOS', '{"beganAt":1798633153259,"streaks":[{"tool":"site.deploy","ids":["01a2c6e3-e493-787c-90eb-b612db04b933-fc1274c66a54ea89230b"],"failures":1,"at":1798633153683,"isDenied":true,"words":[22874]}],"refusals":[],"last":{"tool":"site.deploy","at":1798633153683}}', '2026-12-31 13:00:00+00');
INSERT INTO public.anomaly_memory VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 'runs', 'xO1ze5ABOFzYc3bXh7qQTN', '{"beganAt":1798633153773,"streaks":[],"refusals":[],"last":{"tool":"crm.export","at":1798633153773}}', '2026-12-31 13:00:00+00');
INSERT INTO public.anomaly_memory VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 'runs', 'saycF9sr1k9G11f-6bg0Ib', '{"beganAt":1798633153823,"streaks":[],"refusals":[],"last":{"tool":"model.ask","at":1798633153967}}', '2026-12-31 13:00:00+00');
INSERT INTO public.anomaly_progress VALUES (36, '2026-12-30 12:19:20.589+00', '2026-12-30 12:19:20.593583+00');
INSERT INTO public.anomaly_tools VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 'lY1rLlfpTpZObLa1M8eIix', '{"name":"stock.order","since":499620,"lastUsed":499620,"closed":499619,"isQuiet":false,"paused":0,"latest":{"hour":499620,"calls":1,"cents":0,"marks":0,"limits":{"calls":[],"cents":[]}}}', '\x000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080bf0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000', '2026-12-30 13:02:00+00');
INSERT INTO public.anomaly_tools VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 'yNzO5tAA1XnW9YDa4LZGLE', '{"name":"crm.export","since":499620,"lastUsed":499620,"closed":499619,"isQuiet":false,"paused":0,"latest":{"hour":499620,"calls":1,"cents":0,"marks":0,"limits":{"calls":[],"cents":[]}}}', '\x000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080bf0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000', '2026-12-30 13:02:00+00');
INSERT INTO public.anomaly_tools VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 'AaXrNoxyFLQh_3zcIlObNu', '{"name":"site.deploy","since":499620,"lastUsed":499620,"closed":499619,"isQuiet":false,"paused":0,"latest":{"hour":499620,"calls":5,"cents":0,"marks":0,"limits":{"calls":[],"cents":[]}}}', '\x000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080bf0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000', '2026-12-30 13:02:00+00');
INSERT INTO public.anomaly_tools VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', '5TOar72iYSp3OTX5rZTEZg', '{"name":"report.build","since":499283,"lastUsed":499618,"closed":499619,"isQuiet":false,"paused":0,"latest":{"hour":499620,"calls":0,"cents":0,"marks":8,"limits":{"calls":[{"window":1,"earlier":0,"expected":32,"limit":115.44562646538029,"edge":32,"bar":5},{"window":4,"earlier":21,"expected":86,"limit":233.95630140987,"edge":32,"bar":5},{"window":24,"earlier":451,"expected":516,"limit":774,"edge":32,"bar":5}],"cents":[{"window":1,"earlier":0,"expected":0,"limit":100,"edge":0,"bar":0},{"window":4,"earlier":0,"expected":0,"limit":100,"edge":0,"bar":0},{"window":24,"earlier":0,"expected":0,"limit":100,"edge":0,"bar":0}]}}}', '\x0000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000000000000000000000410000000000000000000000000000000000000000000000000000000000000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000b8410000c041000000000000b0410000b841000000000000a8410000b041000000000000a0410000a84100000000000098410000a041000000000000904100009841000000000000884100009041000000000000804100008841000000000000704100008041000000000000604100007041000000000000504100006041000000000000404100005041000000000000304100004041000000000000204100003041000000000000204100002041000000000000204100000442000000000000f84100000042000000000000f0410000f841000000000000e8410000f041000000000000e0410000e841000000000000d8410000e041000000000000d0410000d841000000000000c8410000d041000000000000c0410000c841000000000000b8410000c041000000000000b0410000b841000000000000a8410000b041000000000000a0410000a84100000000000098410000a041000000000000904100009841000000000000884100009041000000000000804100008841000000000000704100008041000000000000604100007041000000000000504100006041000000000000404100005041000000000000304100004041000000000000204100003041000000000000204100002041000000000000204100000442000000000000f84100000042000000000000f0410000f841000000000000e8410000f041000000000000e0410000e841000000000000d8410000e041000000000000d0410000d841000000000000c8410000d041000000000000c0410000c841000000000000b8410000c041000000000000b0410000b841000000000000a8410000b041000000000000a0410000a84100000000000098410000a041000000000000904100009841000000000000884100009041000000000000804100008841000000000000704100008041000000000000604100007041000000000000504100006041000000000000404100005041000000000000304100004041000000000000204100003041000000000000204100002041000000000000204100000442000000000000f84100000042000000000000f0410000f841000000000000e8410000f041000000000000e0410000e841000000000000d8410000e041000000000000d0410000d841000000000000c8410000d041000000000000c0410000c841000000000000b8410000c041000000000000b0410000b841000000000000a8410000b041000000000000a0410000a84100000000000098410000a041000000000000904100009841000000000000884100009041000000000000804100008841000000000000704100008041000000000000604100007041000000000000504100006041000000000000404100005041000000000000304100004041000000000000204100003041000000000000204100002041000000000000204100000442000000000000f84100000042000000000000f0410000f841000000000000e8410000f041000000000000e0410000e841000000000000d8410000e041000000000000d0410000d841000000000000c8410000d041000000000000c0410000c841000000000000b8410000c041000000000000b0410000b841000000000000a8410000b041000000000000a0410000a84100000000000098410000a041000000000000904100009841000000000000884100009041000000000000804100008841000000000000704100008041000000000000604100007041000000000000504100006041000000000000404100005041000000000000304100004041000000000000204100003041000000000000204100002041000000000000204100000442000000000000f84100000042000000000000f0410000f841000000000000e8410000f041000000000000e0410000e841000000000000d8410000e041000000000000d0410000d841000000000000c8410000d041000000000000c0410000c841000000000000b8410000c041000000000000b0410000b841000000000000a8410000b041000000000000a0410000a84100000000000098410000a041000000000000904100009841000000000000884100009041000000000000804100008841000000000000704100008041000000000000604100007041000000000000504100006041000000000000404100005041000000000000304100004041000000000000204100003041000000000000204100002041000000000000204100000442000000000000f84100000042000000000000f0410000f841000000000000e8410000f041000000000000e0410000e841000000000000d8410000e041000000000000d0410000d841000000000000c8410000d041000000000000c0410000c841000000000000b8410000c041000000000000b0410000b841000000000000a8410000b041000000000000a0410000a84100000000000098410000a041000000000000904100009841000000000000884100009041000000000000804100008841000000000000704100008041000000000000604100007041000000000000504100006041000000000000404100005041000000000000304100004041000000000000204100003041000000000000204100002041000000000000204100000442000000000000f8410000004200000000000000000000000000000000000000000000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a041000000000000000000009841000000000000000000009041000000000000000000008841000000000000000000008041000000000000000000007041000000000000000000006041000000000000000000005041000000000000000000004041000000000000000000003041000000000000000000002041000000000000004200000442000000000000f84100000042000000000000f0410000f841000000000000e8410000f041000000000000e0410000e841000000000000d8410000e041000000000000d0410000d841000000000000c8410000d041000000000000c0410000c84100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000', '2026-12-30 13:02:00+00');
INSERT INTO public.anomaly_tools VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 'GrFLN3_peXJ3w2FFv4F2DW', '{"name":"model.ask","since":499620,"lastUsed":499620,"closed":499619,"isQuiet":false,"paused":0,"latest":{"hour":499620,"calls":2,"cents":85,"marks":0,"limits":{"calls":[],"cents":[]}}}', '\x000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080bf0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000', '2026-12-30 13:02:00+00');
INSERT INTO public.anomaly_workspaces VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', '{"since":1797418800000,"latest":1798633153967,"watchedSince":1798633151153,"tools":5,"paths":{"firstStepAt":null,"runs":0,"knownInARow":0,"learnedAt":null,"allowance":10}}');
INSERT INTO public.approvals VALUES ('d1017342-77c1-4c42-bd46-e521ea8df7db', 1, 'e4223598-3d1a-462a-9cd6-d28e685ef241', 'runner', '{"sha256:2348f998744212575d85959674f9607ab26f67708a917157472832386337c904": "2026-12-30T12:19:13.124013+00:00"}', 'sha256:17a693e39d9cc2509df6106e2c08fce73921117d2b40be5ba652d190c413ea55', 'pending', 'publishing needs a person', '{"key_id":"ab98c9c8-f7e0-4519-96e4-606f59dc8548","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:open","run_id":"open","call_digest":"sha256:17a693e39d9cc2509df6106e2c08fce73921117d2b40be5ba652d190c413ea55","decision_id":"01a2c6e3-e247-7181-9ba4-3c2c276a8e67-de4b11156d48b88b4a9d","policy":{"id":"eff1ff1e-1b65-493b-9673-70c0dae8ed75","name":"shop","revision":"2f0e1150-27c5-4399-8a64-6b263f0e3101"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]}}', '{"wait_seconds":3600,"ttl_seconds":600,"reviewers":1,"retries":0}', 'sha256:45017b1418b93782efbe151643c83be738bc6cbca08ae1ca797d356dac668fa9', '[]', '\x014db945af2157fc9bbb27290a9cd18b9194c17bdeb26dbd8919494386495c5dd6dcfd51d5bd54a6395569a1d662fc14da7d2b988ecb53a909958106c02764edb0fcfb555cbf049662f2cb933f7f2dad06e1647e967562924b2d2b5c79ae7e9dabec0fb4f9a856144eea0b0b5065d6', '\x014db945afedbdb6f528532f1a8ed327ee1218561479a6afe3473863dd58713abd7e38121c60d62861f7a9f33c8e6a2c7766fdc51f', '2026-12-30 12:19:13.124027+00', '2200-01-01 00:00:00+00');
INSERT INTO public.approvals VALUES ('932ee21c-6054-4a88-a3ad-b7527e24d5b1', 2, 'e4223598-3d1a-462a-9cd6-d28e685ef241', 'runner', '{"sha256:2687f86ed6784b8a5fca36e6c468e12aa44dc3c7e8137e3160d1a95079bdcd02": "2026-12-30T12:19:13.202839+00:00"}', 'sha256:f25f37d64e3189620efcb8b6f3d28acce4d199fe247962bd8cefc9b4287c9bd6', 'approved', 'as planned', '{"key_id":"ab98c9c8-f7e0-4519-96e4-606f59dc8548","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:approved","run_id":"approved","call_digest":"sha256:f25f37d64e3189620efcb8b6f3d28acce4d199fe247962bd8cefc9b4287c9bd6","decision_id":"01a2c6e3-e2a3-7cd4-b8c6-6166d9785163-d0038dfacba14cc648af","policy":{"id":"eff1ff1e-1b65-493b-9673-70c0dae8ed75","name":"shop","revision":"2f0e1150-27c5-4399-8a64-6b263f0e3101"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]}}', '{"wait_seconds":3600,"ttl_seconds":600,"reviewers":1,"retries":0}', 'sha256:45017b1418b93782efbe151643c83be738bc6cbca08ae1ca797d356dac668fa9', '[{"reviewer":{"name":"developer","member_id":"9fb6a3a7-dcea-44c1-8b03-d325593d78b0"},"decision":"approve","reason":"as planned","at":"2026-12-30T12:19:13.343Z"}]', '\x014db945afad662cb6fcabe7e5b3330434f1fad7579050d8d5a31ab055a24d640a646a5cbb2bd8bf403b6bc4ddfa5f029a44d13d62743377077a58dc8afc306cd05c6a5eb206b8461331dcd355e89c86a54c303ad03da86e999bf72a0f410dd3dcb0b64a9632e1bbd74c5a3001ddd5754297d1c50efded', '\x014db945af04ce80cb99cab063555e420c267425937cb08b7eead0d2f5723e0b444f54bd0bb8089b92356f714c036bddf87c8c3e6461888e91', '2026-12-30 12:19:13.202847+00', '2200-01-01 00:00:00+00');
INSERT INTO public.approvals VALUES ('f7071481-61ac-426b-9424-6d7a38092c84', 3, 'e4223598-3d1a-462a-9cd6-d28e685ef241', 'runner', '{"sha256:2705d83fa7bc32e9d64fba9ace3e0be62e01af4cd2227ed00e538c8d944b75d6": "2026-12-30T12:19:13.300174+00:00"}', 'sha256:18e8f20269f8a4c34c0c3d2832bff3697dc34e3f8fc59a40e1cd97320b8db818', 'consumed', 'as planned', '{"key_id":"ab98c9c8-f7e0-4519-96e4-606f59dc8548","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:spent","run_id":"spent","call_digest":"sha256:18e8f20269f8a4c34c0c3d2832bff3697dc34e3f8fc59a40e1cd97320b8db818","decision_id":"01a2c6e3-e2eb-7ff3-aaeb-f3fd0c97af4d-3ecaa51dd8a6389c8779","policy":{"id":"eff1ff1e-1b65-493b-9673-70c0dae8ed75","name":"shop","revision":"2f0e1150-27c5-4399-8a64-6b263f0e3101"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]}}', '{"wait_seconds":3600,"ttl_seconds":600,"reviewers":1,"retries":0}', 'sha256:45017b1418b93782efbe151643c83be738bc6cbca08ae1ca797d356dac668fa9', '[{"reviewer":{"name":"developer","member_id":"9fb6a3a7-dcea-44c1-8b03-d325593d78b0"},"decision":"approve","reason":"as planned","at":"2026-12-30T12:19:13.521Z"}]', '\x014db945afd30e5b658b2d10a9ad4b9050fe1572e0b23831d6da2f4473d1c55483863ce85ec3a2aff5b271b13c4abfdfaa6cd5f7f046d26114154ee302f1d4e80a1b5ead1a54053ca56ac14d306f5ec1afbfd9639d904360cc73d5e6e76e98dbe117eb132d82200e469e8a3eeb375cc7a4', '\x014db945af93bc7d1efe5a88eb21c9c83ef915efa69728852bab9e2ea41e09160281992c91c814b00a92ac2ba48932c0632792be126a', '2026-12-30 12:19:13.300184+00', '2200-01-01 00:00:00+00');
INSERT INTO public.chains VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 37, '{"type":"checkpoint","version":1,"purpose":"head","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","seq":37,"hash":"4b9706bf832809d2619b55f22928c080234b16529af648e52ac62b11454cdef6","at":"2026-12-30T12:19:16.447Z","public_key":"MCowBQYDK2VwAyEAQUVj/4ZsYfCLowp4Ug3U6BAGsvwqnGbUvtbxfuR5EFQ=","signature":"p5pZ8LtQJ6HQmJ1AOww5rZ7WRk9qIq77BLuw6CBlWdxQhQ6sCfIHgA+gq5DnU6Z04EaFE5SkpmdTiVdjFI/sAA=="}', 0, NULL);
INSERT INTO public.checkpoints VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 3, '2026-12-30 12:19:05.464+00', '{"type":"checkpoint","version":1,"purpose":"head","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","seq":3,"hash":"887c329f8a36cbcb3c5f56869ad55bf2e6e01eba61cfaa02ade6aa2b3a92bda9","at":"2026-12-30T12:19:05.464Z","public_key":"MCowBQYDK2VwAyEAQUVj/4ZsYfCLowp4Ug3U6BAGsvwqnGbUvtbxfuR5EFQ=","signature":"vqOB4GS+htocgs3GeHDId+yZc7A2UklNLJ9Bs6u3FS9zr0s4eF1SN2euchJWgJACDbFk1gU1bF2x6F5dC19rAg=="}', true);
INSERT INTO public.checkpoints VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 4, '2026-12-30 12:19:05.843+00', '{"type":"checkpoint","version":1,"purpose":"head","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","seq":4,"hash":"b82905d68c5fc8e8a739ed7588611bed65701d16193f9a17cc7f625108f4bcf0","at":"2026-12-30T12:19:05.843Z","public_key":"MCowBQYDK2VwAyEAQUVj/4ZsYfCLowp4Ug3U6BAGsvwqnGbUvtbxfuR5EFQ=","signature":"vSzP5lefTfG9qcvPGny9eDnur9kl+zHB33gGF0WXEPfhIEhLVP7JO0qcNIvXLc7EsCSd65Yzj2fGzufWk9E7DQ=="}', true);
INSERT INTO public.checkpoints VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 5, '2026-12-30 12:19:07.083+00', '{"type":"checkpoint","version":1,"purpose":"head","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","seq":5,"hash":"7dbf97d910e0ecdca790a59e73038a28df56ef5dcd27808cd3d86651276bf8c3","at":"2026-12-30T12:19:07.083Z","public_key":"MCowBQYDK2VwAyEAQUVj/4ZsYfCLowp4Ug3U6BAGsvwqnGbUvtbxfuR5EFQ=","signature":"3/VwNTnoKeney5U2CAqZNiKvAMJViKPemrkenr2RY+FjmMwqd2l7n8SpYb2cqPKvqW5+PuJqLpP8hYmhiyWtCw=="}', true);
INSERT INTO public.checkpoints VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 12, '2026-12-30 12:19:08.748+00', '{"type":"checkpoint","version":1,"purpose":"head","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","seq":12,"hash":"adcd744671a5232b10edd361cfe932a02a01b577df838ed97a42a78a9f47db37","at":"2026-12-30T12:19:08.748Z","public_key":"MCowBQYDK2VwAyEAQUVj/4ZsYfCLowp4Ug3U6BAGsvwqnGbUvtbxfuR5EFQ=","signature":"IwcaA4QRSt+YsnhTXcBC017KQEXaoptSXj8Menk5gRoNq9U+Utv10I0fzWetr48i/JTWYPtco25ZmOPdAmFRDA=="}', true);
INSERT INTO public.checkpoints VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 16, '2026-12-30 12:19:09.615+00', '{"type":"checkpoint","version":1,"purpose":"head","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","seq":16,"hash":"7dd06b98918929eb295849f0472f0aa93d98adfa2d9651edcf5a8170882e594c","at":"2026-12-30T12:19:09.615Z","public_key":"MCowBQYDK2VwAyEAQUVj/4ZsYfCLowp4Ug3U6BAGsvwqnGbUvtbxfuR5EFQ=","signature":"YzBDrwFeAYxalo6oOvMpUrgqBxDG6wtrMalmcpG5AJo6Hcw8VNDxEw4wry+47rSmsOzymvj5zjVfkr0JKSYlAQ=="}', true);
INSERT INTO public.checkpoints VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 17, '2026-12-30 12:19:10.067+00', '{"type":"checkpoint","version":1,"purpose":"head","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","seq":17,"hash":"05ca81a750a8c81e4edea3b91b3fa478be4fa1dee234532103523ed0fb2f7e09","at":"2026-12-30T12:19:10.067Z","public_key":"MCowBQYDK2VwAyEAQUVj/4ZsYfCLowp4Ug3U6BAGsvwqnGbUvtbxfuR5EFQ=","signature":"uSMSUkRMUgU3F4UHg2qgabQP4Xoc7BHLVjV4MegEx8Wu1mBVTE4kdo65eReLxMRWh9jUvouVtwMIpYZvWcmZAQ=="}', true);
INSERT INTO public.checkpoints VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 19, '2026-12-30 12:19:11.417+00', '{"type":"checkpoint","version":1,"purpose":"head","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","seq":19,"hash":"6c50cb94703db58c4e410e3be278064fe83b6cd32ad0f6ce0df39c52ef7ad153","at":"2026-12-30T12:19:11.417Z","public_key":"MCowBQYDK2VwAyEAQUVj/4ZsYfCLowp4Ug3U6BAGsvwqnGbUvtbxfuR5EFQ=","signature":"Ev+7JHbr3ak9h95w3umM88BWK5/+zdow08SLp323BLKarZz8D1R8DJ45WXexZmykwhIL/eMn2B7vXoHkqZNkBg=="}', true);
INSERT INTO public.checkpoints VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 32, '2026-12-30 12:19:13.766+00', '{"type":"checkpoint","version":1,"purpose":"head","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","seq":32,"hash":"a1dcd4bc141c8a8f287323d1fd9d103d8ecef6d56b552cee42299307436051ee","at":"2026-12-30T12:19:13.766Z","public_key":"MCowBQYDK2VwAyEAQUVj/4ZsYfCLowp4Ug3U6BAGsvwqnGbUvtbxfuR5EFQ=","signature":"Hz71KjUHN9CJiyP+2Gx3FZHVOFPYKUyymAV57zTuRvK923Q+A0EMDr3Q37WkmxhcseU7klmzGzbpZfgC5GBgCA=="}', true);
INSERT INTO public.checkpoints VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 36, '2026-12-30 12:19:14.278+00', '{"type":"checkpoint","version":1,"purpose":"head","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","seq":36,"hash":"7a3d44dd894e8c34ec8fa2688cb97416fce89672da16f7dc581a985d6303ea38","at":"2026-12-30T12:19:14.278Z","public_key":"MCowBQYDK2VwAyEAQUVj/4ZsYfCLowp4Ug3U6BAGsvwqnGbUvtbxfuR5EFQ=","signature":"vuWYW36x5q1rDwdFN8nllhtoApell7Mfez6S0rTFDRPUmdRIRerQOup8zHUokVy5vyXoBbbAQ4QYiHNBMOvKCQ=="}', true);
INSERT INTO public.checkpoints VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 37, '2026-12-30 12:19:16.447+00', '{"type":"checkpoint","version":1,"purpose":"head","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","seq":37,"hash":"4b9706bf832809d2619b55f22928c080234b16529af648e52ac62b11454cdef6","at":"2026-12-30T12:19:16.447Z","public_key":"MCowBQYDK2VwAyEAQUVj/4ZsYfCLowp4Ug3U6BAGsvwqnGbUvtbxfuR5EFQ=","signature":"p5pZ8LtQJ6HQmJ1AOww5rZ7WRk9qIq77BLuw6CBlWdxQhQ6sCfIHgA+gq5DnU6Z04EaFE5SkpmdTiVdjFI/sAA=="}', true);
INSERT INTO public.dispatches VALUES ('ea383104-6132-5c60-8b34-81ceb653cd0f', 1, 'e4223598-3d1a-462a-9cd6-d28e685ef241', 'runner', 'first', 'stock.order', NULL, 'sha256:2c64f08663a7dcf5091dceee222cf68774f72c4e1122ab9b0fdd92763cf9195d', 'succeeded', 'the upstream answered HTTP 200', false, '01a2c6e3-dab1-77ba-98fb-4e3d34d54218-4e895a5c79a2999f9359', 1, '\x0162bdf363bc5c5ad2b340ba6d157ea64c7121fa15f532f8737be19f6d6c95460a1149c160387f2a90547526e7501cdd43073bd606405aa9cd2da05c92275a651eb898124ebe0b1f76c9823ff42d98dff5244a75c9e5302b', NULL, NULL, NULL, '7110692f-4224-4dbf-b381-0b7dc17cfe37', '2026-12-30 12:19:10.666619+00', '2026-12-30 12:19:11.37059+00');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 1, 2, '2026-12-30 12:19:04.936+00', 'a06ede26cbd35699ed4397918df94ee410b9ee507284e22ecc05593cbaef24ff {"version":1,"id":"01a2c6e3-c27c-7743-9c75-5f29af44be6f","type":"change","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:04.936Z","action":"workspace.created","actor":{"kind":"operator","id":null,"name":"operator"},"resource":{"id":"e4223598-3d1a-462a-9cd6-d28e685ef241","name":"default"},"details":{},"workspace_revision":"db4c6b84-c6e8-4aee-bd9e-ec03fd41dba6"}
247bf31f2f77b2a7c5311bc8fcbb58490f0948cc6e8054a87f28e5c407217e31 {"version":1,"id":"01a2c6e3-c2c1-760c-86b5-95c9aa9c9e64","type":"change","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:04.936Z","action":"member.added","actor":{"kind":"operator","id":null,"name":"operator"},"resource":{"id":"9ac69094-7b89-4e4d-bf82-23c4f1f4dbe3","name":"admin"},"details":{"role":"admin"},"workspace_revision":"db4c6b84-c6e8-4aee-bd9e-ec03fd41dba6"}', '[null,null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 3, 3, '2026-12-30 12:19:05.339+00', '887c329f8a36cbcb3c5f56869ad55bf2e6e01eba61cfaa02ade6aa2b3a92bda9 {"version":1,"id":"01a2c6e3-c40b-77ac-9b43-44a5a9e4d158","type":"change","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:05.339Z","action":"key.created","actor":{"kind":"member","id":"9ac69094-7b89-4e4d-bf82-23c4f1f4dbe3","name":"admin"},"resource":{"id":"ab98c9c8-f7e0-4519-96e4-606f59dc8548","name":"runner"},"details":{"subject":"runner","scope":"gateway","firewall_policy_id":null,"rate_limit_per_second":null,"expires_at":null},"workspace_revision":"881953c5-f651-48ef-a203-614240b5a794"}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 4, 4, '2026-12-30 12:19:05.737+00', 'b82905d68c5fc8e8a739ed7588611bed65701d16193f9a17cc7f625108f4bcf0 {"version":1,"id":"01a2c6e3-c58b-77bb-ae3d-d31ff7c6557f","type":"change","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:05.737Z","action":"member.link_issued","actor":{"kind":"member","id":"9ac69094-7b89-4e4d-bf82-23c4f1f4dbe3","name":"admin"},"resource":{"id":"9ac69094-7b89-4e4d-bf82-23c4f1f4dbe3","name":"admin"},"details":{"expires_at":"2026-12-30T12:29:05.710Z"}}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 5, 5, '2026-12-30 12:19:06.947+00', '7dbf97d910e0ecdca790a59e73038a28df56ef5dcd27808cd3d86651276bf8c3 {"version":1,"id":"01a2c6e3-ca7d-732b-b7de-0d87068e6a68","type":"change","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:06.947Z","action":"policy.created","actor":{"kind":"member","id":"9ac69094-7b89-4e4d-bf82-23c4f1f4dbe3","name":"admin"},"resource":{"id":"eff1ff1e-1b65-493b-9673-70c0dae8ed75","name":"shop"},"details":{"revision":"db3f3487-89b7-4886-9bba-7d98bb2c7c68","previous_revision":null,"enabled":true,"is_default":true},"workspace_revision":"fb351cac-2e26-47b3-a18a-379844f28058"}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 6, 6, '2026-12-30 12:19:07.755+00', 'f7e6df90a76d2752de9b99e2027c368de5ed0231141026b2bdee79a0fbddb03a {"version":1,"id":"01a2c6e3-cdc3-72ec-9b13-07e3ff61a698","type":"change","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:07.755Z","action":"policy.updated","actor":{"kind":"member","id":"9ac69094-7b89-4e4d-bf82-23c4f1f4dbe3","name":"admin"},"resource":{"id":"eff1ff1e-1b65-493b-9673-70c0dae8ed75","name":"shop"},"details":{"revision":"2f0e1150-27c5-4399-8a64-6b263f0e3101","previous_revision":"db3f3487-89b7-4886-9bba-7d98bb2c7c68","enabled":true,"is_default":true},"workspace_revision":"eebf4932-90f3-4456-8a58-029c4f5ecea1"}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 7, 7, '2026-12-30 12:19:08.03+00', '22feb8485a9931de8c9a27e6f8d2b6ef4dcbece5be25ff7451561884cd32dc40 {"version":1,"id":"01a2c6e3-ce8f-76f9-92d4-f29a04654ea0","type":"change","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:08.030Z","action":"policy.created","actor":{"kind":"member","id":"9ac69094-7b89-4e4d-bf82-23c4f1f4dbe3","name":"admin"},"resource":{"id":"e53f57f5-49dd-49c6-9407-b688531fefa8","name":"trial"},"details":{"revision":"1dcc6772-8a21-4d38-8d99-d99ca668c67a","previous_revision":null,"enabled":true,"is_default":false},"workspace_revision":"dd62f06a-c8ab-478f-8edc-3e57dc1dbce4"}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8, 8, '2026-12-30 12:19:08.232+00', 'd60312c9dc7cd3db728f6d0a1537ec40d51e8eba0f02d42ff2ef767720ac7072 {"version":1,"id":"01a2c6e3-cf53-701e-a2b0-e38b000321c6","type":"change","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:08.232Z","action":"key.created","actor":{"kind":"member","id":"9ac69094-7b89-4e4d-bf82-23c4f1f4dbe3","name":"admin"},"resource":{"id":"11baad3a-0493-41d6-8d3e-fcdbfc2f292a","name":"trial"},"details":{"subject":"trial","scope":"gateway","firewall_policy_id":"e53f57f5-49dd-49c6-9407-b688531fefa8","rate_limit_per_second":null,"expires_at":null},"workspace_revision":"52e0e1ed-ed19-4c47-acce-ec17a090b3b7"}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 9, 9, '2026-12-30 12:19:08.383+00', '4bdaa9e3e7edb84d047eb3dde7cde02ca4b71475fd7892c2132786d51bc72e31 {"version":1,"id":"01a2c6e3-cfe7-73be-94b4-dbd74c2eb139","type":"change","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:08.383Z","action":"key.created","actor":{"kind":"member","id":"9ac69094-7b89-4e4d-bf82-23c4f1f4dbe3","name":"admin"},"resource":{"id":"2b189cf4-6eeb-466a-ae2a-28abade80349","name":"watcher"},"details":{"subject":"watcher","scope":"watch","firewall_policy_id":null,"rate_limit_per_second":null,"expires_at":null},"workspace_revision":"c1ff7847-a45c-4fca-a642-ef327cabef02"}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 10, 10, '2026-12-30 12:19:08.488+00', 'e368ccdcd4e821cb1d508db188f2f86cb7dcfaeed78814d3e85eb0b63176c44a {"version":1,"id":"01a2c6e3-d04a-735f-b457-d96bbe53b8a8","type":"change","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:08.488Z","action":"key.created","actor":{"kind":"member","id":"9ac69094-7b89-4e4d-bf82-23c4f1f4dbe3","name":"admin"},"resource":{"id":"773b25c5-dcdb-44b6-be1d-02d9c21587de","name":"halted"},"details":{"subject":"halted","scope":"gateway","firewall_policy_id":null,"rate_limit_per_second":null,"expires_at":null},"workspace_revision":"0a5f30f7-af70-47b4-af8b-da9117349a55"}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 11, 11, '2026-12-30 12:19:08.615+00', '1fbfef1ada0b8f00073e73722c6a8d16f7b1ba9aa6904ef4ddc8e1b1d23504d3 {"version":1,"id":"01a2c6e3-d0ca-76a2-bfaa-a2870e0a33d0","type":"change","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:08.615Z","action":"key.created","actor":{"kind":"member","id":"9ac69094-7b89-4e4d-bf82-23c4f1f4dbe3","name":"admin"},"resource":{"id":"6b81cf30-d464-43ef-8027-c7fa07dfb5c0","name":"revoked"},"details":{"subject":"revoked","scope":"gateway","firewall_policy_id":null,"rate_limit_per_second":null,"expires_at":null},"workspace_revision":"9bf0e4e5-ac36-43e1-a623-bc45afdb8434"}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 12, 12, '2026-12-30 12:19:08.676+00', 'adcd744671a5232b10edd361cfe932a02a01b577df838ed97a42a78a9f47db37 {"version":1,"id":"01a2c6e3-d113-703b-bf1a-5ff28f2b5f52","type":"change","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:08.676Z","action":"key.revoked","actor":{"kind":"member","id":"9ac69094-7b89-4e4d-bf82-23c4f1f4dbe3","name":"admin"},"resource":{"id":"6b81cf30-d464-43ef-8027-c7fa07dfb5c0","name":"revoked"},"details":{"previous_policy_id":null},"workspace_revision":"f4f7cf55-8db1-4567-868a-acba194ab770"}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 13, 13, '2026-12-30 12:19:08.991+00', '2b06d9996e170e73f9650b142b51a24e111ceb10f7dccfa4fdce1482a6c17de5 {"version":1,"id":"01a2c6e3-d246-705d-a60a-f0c9175d999e","type":"change","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:08.991Z","action":"halt.created","actor":{"kind":"member","id":"9ac69094-7b89-4e4d-bf82-23c4f1f4dbe3","name":"admin"},"resource":{"id":"5372ee17-9cb4-4357-a351-33f69061e373","name":"subject halted"},"details":{"scope":"subject","value":"halted","reason":"a drill"},"workspace_revision":"1cc75688-3a49-46bf-a4cc-8ad69aaec7e2"}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 14, 14, '2026-12-30 12:19:09.292+00', '76393a0b0e2374a6d0c68f1770e10f6f3591c2898906d06643a4fe6354f3e662 {"version":1,"id":"01a2c6e3-d37a-72eb-b995-5349a8876caf","type":"change","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:09.292Z","action":"member.added","actor":{"kind":"member","id":"9ac69094-7b89-4e4d-bf82-23c4f1f4dbe3","name":"admin"},"resource":{"id":"9fb6a3a7-dcea-44c1-8b03-d325593d78b0","name":"developer"},"details":{"role":"developer"},"workspace_revision":"570de45f-2cfb-4ec5-baa4-f1ab320682d0"}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 15, 15, '2026-12-30 12:19:09.428+00', '46950a8384197a4367bd8e6b153f0b5ba4d15292a3de62807059ab0a173ae330 {"version":1,"id":"01a2c6e3-d408-726a-87db-515e1dfc688d","type":"change","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:09.428Z","action":"member.added","actor":{"kind":"member","id":"9ac69094-7b89-4e4d-bf82-23c4f1f4dbe3","name":"admin"},"resource":{"id":"c95c9841-5078-400b-b885-b9c36f5f2595","name":"viewer"},"details":{"role":"viewer"},"workspace_revision":"ecb0cb2f-ad39-434f-80a6-10d4bffe5ca4"}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 16, 16, '2026-12-30 12:19:09.532+00', '7dd06b98918929eb295849f0472f0aa93d98adfa2d9651edcf5a8170882e594c {"version":1,"id":"01a2c6e3-d469-753d-a76d-21083903fb44","type":"change","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:09.532Z","action":"settings.updated","actor":{"kind":"member","id":"9ac69094-7b89-4e4d-bf82-23c4f1f4dbe3","name":"admin"},"resource":{"id":"e4223598-3d1a-462a-9cd6-d28e685ef241","name":"settings"},"details":{"time_zone":"Europe/Berlin"},"workspace_revision":"9eed7522-68d6-4e7b-ac2a-e88ba22ab762"}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 17, 17, '2026-12-30 12:19:09.998+00', '05ca81a750a8c81e4edea3b91b3fa478be4fa1dee234532103523ed0fb2f7e09 {"version":1,"id":"01a2c6e3-d63a-70ba-a192-50e7683a344e","type":"change","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:09.998Z","action":"action.created","actor":{"kind":"member","id":"9ac69094-7b89-4e4d-bf82-23c4f1f4dbe3","name":"admin"},"resource":{"id":"ffe2347a-7c5d-4006-afa5-74ad5b90d7c4","name":"stock.order"},"details":{"method":"POST","url":"http://127.0.0.1:7419/orders","idempotent":false,"auth_mode":"bearer","allow_private":true,"enabled":true},"workspace_revision":"f3b9a2a0-e31d-486d-a313-5fd05ec6c52d"}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 18, 18, '2026-12-30 12:19:11.153+00', '67445f297f65e4abfc26c2e80a609b7ade2001d5b4e18844f8d56a81af3354a5 {"version":1,"id":"01a2c6e3-dab1-77ba-98fb-4e3d34d54218","type":"decision","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:11.153Z","key_id":"ab98c9c8-f7e0-4519-96e4-606f59dc8548","subject":"runner","tool_name":"stock.order","stage":"mcp","operation_id":"first","arguments_digest":"sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a","arguments":{},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c6e3-dab1-77ba-98fb-4e3d34d54218-4e895a5c79a2999f9359","allowed":true,"verdict":"allow","reason_code":"rule","reason":"stock","policy":{"id":"eff1ff1e-1b65-493b-9673-70c0dae8ed75","name":"shop","revision":"2f0e1150-27c5-4399-8a64-6b263f0e3101"},"rule":{"id":12,"label":"stock"},"effects":[],"risk":{"score":0,"factors":[]},"operation":{"id":"first","state":"running","runs":1,"decision_id":"01a2c6e3-dab1-77ba-98fb-4e3d34d54218-4e895a5c79a2999f9359","result":null},"explanation":{"matched":["tool_name_glob \"stock.*\"","subject_glob \"runner\""],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"},{"rule":"publishing needs a person","condition":"target_glob \"site:*\""},{"rule":"not inside","condition":"egress {\"deny\":[\"10.0.0.0/8\",\"*.corp.example\"]}"},{"rule":"tests","condition":"command_glob \"npm test *\""}],"passed_over_count":5},"gap":false,"workspace_revision":"f3b9a2a0-e31d-486d-a313-5fd05ec6c52d"}', '[["d","01a2c6e3-dab1-77ba-98fb-4e3d34d54218",1798633151153,0,null,null,"stock.order","mcp","allow","runner","ab98c9c8-f7e0-4519-96e4-606f59dc8548",null]]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 19, 19, '2026-12-30 12:19:11.394+00', '6c50cb94703db58c4e410e3be278064fe83b6cd32ad0f6ce0df39c52ef7ad153 {"version":1,"id":"e8ce5d0b-a67f-5525-8a7e-53cc39dc3dab","type":"outcome","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:11.394Z","key_id":"ab98c9c8-f7e0-4519-96e4-606f59dc8548","subject":"runner","outcome":"ok","duration_ms":86,"decision_id":"01a2c6e3-dab1-77ba-98fb-4e3d34d54218-4e895a5c79a2999f9359"}', '[["o","01a2c6e3-dab1-77ba-98fb-4e3d34d54218",1798633151394,null,0]]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 20, 20, '2026-12-30 12:19:12.982+00', 'c5aed6a7a7a16dc8b615d800d98b2910988b212dce8567f3e4ec599cd8456bbf {"version":1,"id":"01a2c6e3-e1e3-710d-adb8-54b25038d6c8","type":"change","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:12.982Z","action":"skill.registered","actor":{"kind":"member","id":"9ac69094-7b89-4e4d-bf82-23c4f1f4dbe3","name":"admin"},"resource":{"id":"9738904d-e04e-48ba-90ce-ea90b0f98173","name":"tickets"},"details":{"mode":"allow","score":2,"band":"low","digest":"sha256:446afce71f69652636000c4d87a0614687f0e6cda17925c00372d75e87700407"},"workspace_revision":"0e018007-8f24-454e-b810-4222d087478f"}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 21, 21, '2026-12-30 12:19:13.028+00', '6c765785b6ecda42fb5735f0b9a1585e37a7d7f80b0f79e253fbc620e0f5a108 {"version":1,"id":"01a2c6e3-e20c-73c0-aaa2-cab1092bf865","type":"change","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:13.028Z","action":"skill.mode_set","actor":{"kind":"member","id":"9ac69094-7b89-4e4d-bf82-23c4f1f4dbe3","name":"admin"},"resource":{"id":"9738904d-e04e-48ba-90ce-ea90b0f98173","name":"tickets"},"details":{"mode":"block","was":"allow"},"workspace_revision":"a5ebc8c2-2f8f-4632-a240-a99ef73fd289"}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 22, 23, '2026-12-30 12:19:13.095+00', '78c12352cc1fc640aa2de77363491c1d2b8b424fe77f8d2a81e616826041be2d {"version":1,"id":"01a2c6e3-e247-7181-9ba4-3c2c276a8e67","type":"decision","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:13.095Z","key_id":"ab98c9c8-f7e0-4519-96e4-606f59dc8548","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:open","target_is_declared":true,"run_id":"open","approval_id":"d1017342-77c1-4c42-bd46-e521ea8df7db","arguments_digest":"sha256:d14c03b349d1aeb187e0e34d6d7494690a08b985f45ea59e05ad6b5339f3594c","arguments":{"site":"site:open"},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c6e3-e247-7181-9ba4-3c2c276a8e67-de4b11156d48b88b4a9d","allowed":false,"verdict":"pending_approval","reason_code":"approval_required","reason":"publishing needs a person","policy":{"id":"eff1ff1e-1b65-493b-9673-70c0dae8ed75","name":"shop","revision":"2f0e1150-27c5-4399-8a64-6b263f0e3101"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]},"approval":{"id":"d1017342-77c1-4c42-bd46-e521ea8df7db","state":"pending","expires_at":"2026-12-30T13:19:13.124Z"},"explanation":{"matched":["tool_name_glob \"*\"","target_glob \"site:*\"","effects [\"publish\"]"],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"}],"passed_over_count":2},"gap":false,"workspace_revision":"a5ebc8c2-2f8f-4632-a240-a99ef73fd289"}
bdfe6367ac9edb249a1c20ada972d83e35da1b6b3edc2fec222725cc793b236a {"version":1,"id":"01a2c6e3-e268-77c3-99e1-fb912945f9ff","type":"approval","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:13.124Z","approval_id":"d1017342-77c1-4c42-bd46-e521ea8df7db","state":"pending","reason":"publishing needs a person","expires_at":"2026-12-30T13:19:13.124Z","reviewers":1,"approved_by":[],"key_id":"ab98c9c8-f7e0-4519-96e4-606f59dc8548","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:open","run_id":"open","call_digest":"sha256:17a693e39d9cc2509df6106e2c08fce73921117d2b40be5ba652d190c413ea55","decision_id":"01a2c6e3-e247-7181-9ba4-3c2c276a8e67-de4b11156d48b88b4a9d","policy":{"id":"eff1ff1e-1b65-493b-9673-70c0dae8ed75","name":"shop","revision":"2f0e1150-27c5-4399-8a64-6b263f0e3101"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]}}', '[["d","01a2c6e3-e247-7181-9ba4-3c2c276a8e67",1798633153095,0,"open",null,"site.deploy","mcp","pending_approval","runner","ab98c9c8-f7e0-4519-96e4-606f59dc8548",null],null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 24, 25, '2026-12-30 12:19:13.187+00', '68852be5ae0a7a0461f72816d30e20fc8c38d18d316e8e5f69a35dea8d25b27c {"version":1,"id":"01a2c6e3-e2a3-7cd4-b8c6-6166d9785163","type":"decision","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:13.187Z","key_id":"ab98c9c8-f7e0-4519-96e4-606f59dc8548","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:approved","target_is_declared":true,"run_id":"approved","approval_id":"932ee21c-6054-4a88-a3ad-b7527e24d5b1","arguments_digest":"sha256:b4a2a03c04cc4f4904fdbe841ff96d317fdc63219dfa0b6afa1d10292cf6b06c","arguments":{"site":"site:approved"},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c6e3-e2a3-7cd4-b8c6-6166d9785163-d0038dfacba14cc648af","allowed":false,"verdict":"pending_approval","reason_code":"approval_required","reason":"publishing needs a person","policy":{"id":"eff1ff1e-1b65-493b-9673-70c0dae8ed75","name":"shop","revision":"2f0e1150-27c5-4399-8a64-6b263f0e3101"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]},"approval":{"id":"932ee21c-6054-4a88-a3ad-b7527e24d5b1","state":"pending","expires_at":"2026-12-30T13:19:13.203Z"},"explanation":{"matched":["tool_name_glob \"*\"","target_glob \"site:*\"","effects [\"publish\"]"],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"}],"passed_over_count":2},"gap":false,"workspace_revision":"a5ebc8c2-2f8f-4632-a240-a99ef73fd289"}
379cc8d1624f72d09f231902a19a220e33093b83a9899199df609deafa919569 {"version":1,"id":"01a2c6e3-e2b4-7745-8ae0-34ed0ae366d9","type":"approval","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:13.202Z","approval_id":"932ee21c-6054-4a88-a3ad-b7527e24d5b1","state":"pending","reason":"publishing needs a person","expires_at":"2026-12-30T13:19:13.203Z","reviewers":1,"approved_by":[],"key_id":"ab98c9c8-f7e0-4519-96e4-606f59dc8548","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:approved","run_id":"approved","call_digest":"sha256:f25f37d64e3189620efcb8b6f3d28acce4d199fe247962bd8cefc9b4287c9bd6","decision_id":"01a2c6e3-e2a3-7cd4-b8c6-6166d9785163-d0038dfacba14cc648af","policy":{"id":"eff1ff1e-1b65-493b-9673-70c0dae8ed75","name":"shop","revision":"2f0e1150-27c5-4399-8a64-6b263f0e3101"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]}}', '[["d","01a2c6e3-e2a3-7cd4-b8c6-6166d9785163",1798633153187,0,"approved",null,"site.deploy","mcp","pending_approval","runner","ab98c9c8-f7e0-4519-96e4-606f59dc8548",null],null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 26, 27, '2026-12-30 12:19:13.259+00', '7c312db558f7d7a5a5fbdba14607d13b9b49ec758d296a92ede87a2b8478ebb3 {"version":1,"id":"01a2c6e3-e2eb-7ff3-aaeb-f3fd0c97af4d","type":"decision","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:13.259Z","key_id":"ab98c9c8-f7e0-4519-96e4-606f59dc8548","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:spent","target_is_declared":true,"run_id":"spent","approval_id":"f7071481-61ac-426b-9424-6d7a38092c84","arguments_digest":"sha256:4b0889f53697a0ca9b05806e2c7b75b20a2674f55e404faff0ed963397b359f8","arguments":{"site":"site:spent"},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c6e3-e2eb-7ff3-aaeb-f3fd0c97af4d-3ecaa51dd8a6389c8779","allowed":false,"verdict":"pending_approval","reason_code":"approval_required","reason":"publishing needs a person","policy":{"id":"eff1ff1e-1b65-493b-9673-70c0dae8ed75","name":"shop","revision":"2f0e1150-27c5-4399-8a64-6b263f0e3101"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]},"approval":{"id":"f7071481-61ac-426b-9424-6d7a38092c84","state":"pending","expires_at":"2026-12-30T13:19:13.300Z"},"explanation":{"matched":["tool_name_glob \"*\"","target_glob \"site:*\"","effects [\"publish\"]"],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"}],"passed_over_count":2},"gap":false,"workspace_revision":"a5ebc8c2-2f8f-4632-a240-a99ef73fd289"}
d98afcd4811f822654f79e8f6202d25149f97e08c05565f088a37b27c4c57ff5 {"version":1,"id":"01a2c6e3-e315-7178-9502-c0eeb4924d5f","type":"approval","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:13.300Z","approval_id":"f7071481-61ac-426b-9424-6d7a38092c84","state":"pending","reason":"publishing needs a person","expires_at":"2026-12-30T13:19:13.300Z","reviewers":1,"approved_by":[],"key_id":"ab98c9c8-f7e0-4519-96e4-606f59dc8548","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:spent","run_id":"spent","call_digest":"sha256:18e8f20269f8a4c34c0c3d2832bff3697dc34e3f8fc59a40e1cd97320b8db818","decision_id":"01a2c6e3-e2eb-7ff3-aaeb-f3fd0c97af4d-3ecaa51dd8a6389c8779","policy":{"id":"eff1ff1e-1b65-493b-9673-70c0dae8ed75","name":"shop","revision":"2f0e1150-27c5-4399-8a64-6b263f0e3101"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]}}', '[["d","01a2c6e3-e2eb-7ff3-aaeb-f3fd0c97af4d",1798633153259,0,"spent",null,"site.deploy","mcp","pending_approval","runner","ab98c9c8-f7e0-4519-96e4-606f59dc8548",null],null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 28, 28, '2026-12-30 12:19:13.349+00', '1e54ece24e487203d65f4d4990e153009182f7e4c9e65a1eff2aa7aded793ea7 {"version":1,"id":"01a2c6e3-e34a-741a-bfb1-522293899076","type":"approval","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:13.349Z","approval_id":"932ee21c-6054-4a88-a3ad-b7527e24d5b1","state":"approved","reason":"as planned","expires_at":"2026-12-30T12:29:13.350Z","reviewers":1,"approved_by":["developer"],"key_id":"ab98c9c8-f7e0-4519-96e4-606f59dc8548","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:approved","run_id":"approved","call_digest":"sha256:f25f37d64e3189620efcb8b6f3d28acce4d199fe247962bd8cefc9b4287c9bd6","decision_id":"01a2c6e3-e2a3-7cd4-b8c6-6166d9785163-d0038dfacba14cc648af","policy":{"id":"eff1ff1e-1b65-493b-9673-70c0dae8ed75","name":"shop","revision":"2f0e1150-27c5-4399-8a64-6b263f0e3101"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]},"reviewer":{"name":"developer","member_id":"9fb6a3a7-dcea-44c1-8b03-d325593d78b0"}}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 29, 29, '2026-12-30 12:19:13.533+00', '2b88675f4f942d12988423a3ee8f2c5f7f9434c548b61d727289179e2afeb95b {"version":1,"id":"01a2c6e3-e403-769a-9590-87f8e6c66373","type":"approval","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:13.533Z","approval_id":"f7071481-61ac-426b-9424-6d7a38092c84","state":"approved","reason":"as planned","expires_at":"2026-12-30T12:29:13.533Z","reviewers":1,"approved_by":["developer"],"key_id":"ab98c9c8-f7e0-4519-96e4-606f59dc8548","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:spent","run_id":"spent","call_digest":"sha256:18e8f20269f8a4c34c0c3d2832bff3697dc34e3f8fc59a40e1cd97320b8db818","decision_id":"01a2c6e3-e2eb-7ff3-aaeb-f3fd0c97af4d-3ecaa51dd8a6389c8779","policy":{"id":"eff1ff1e-1b65-493b-9673-70c0dae8ed75","name":"shop","revision":"2f0e1150-27c5-4399-8a64-6b263f0e3101"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]},"reviewer":{"name":"developer","member_id":"9fb6a3a7-dcea-44c1-8b03-d325593d78b0"}}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 30, 31, '2026-12-30 12:19:13.61+00', 'a717926437cdaacf130c9f5358d939f83bc618b9af47a1ead3a5ff7d2a29668d {"version":1,"id":"01a2c6e3-e44d-73c8-a669-35af8543ac8f","type":"approval","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:13.610Z","approval_id":"f7071481-61ac-426b-9424-6d7a38092c84","state":"consumed","reason":"as planned","expires_at":"2026-12-30T12:29:13.533Z","reviewers":1,"approved_by":["developer"],"key_id":"ab98c9c8-f7e0-4519-96e4-606f59dc8548","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:spent","run_id":"spent","call_digest":"sha256:18e8f20269f8a4c34c0c3d2832bff3697dc34e3f8fc59a40e1cd97320b8db818","decision_id":"01a2c6e3-e42f-77a3-bef0-d528fd2cda48-22d8f5f48580d8ba700b","policy":{"id":"eff1ff1e-1b65-493b-9673-70c0dae8ed75","name":"shop","revision":"2f0e1150-27c5-4399-8a64-6b263f0e3101"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]}}
4672b322a48e04c23281d4033361f29c9566540e74421bf378b94fd356fb667b {"version":1,"id":"01a2c6e3-e42f-77a3-bef0-d528fd2cda48","type":"decision","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:13.583Z","key_id":"ab98c9c8-f7e0-4519-96e4-606f59dc8548","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:spent","target_is_declared":true,"run_id":"spent","approval_id":"f7071481-61ac-426b-9424-6d7a38092c84","arguments_digest":"sha256:4b0889f53697a0ca9b05806e2c7b75b20a2674f55e404faff0ed963397b359f8","arguments":{"site":"site:spent"},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c6e3-e42f-77a3-bef0-d528fd2cda48-22d8f5f48580d8ba700b","allowed":true,"verdict":"allow","reason_code":"approved","reason":"approved: as planned","policy":{"id":"eff1ff1e-1b65-493b-9673-70c0dae8ed75","name":"shop","revision":"2f0e1150-27c5-4399-8a64-6b263f0e3101"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]},"approval":{"id":"f7071481-61ac-426b-9424-6d7a38092c84","state":"consumed","expires_at":"2026-12-30T12:29:13.533Z"},"explanation":{"matched":["tool_name_glob \"*\"","target_glob \"site:*\"","effects [\"publish\"]"],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"}],"passed_over_count":2},"gap":false,"workspace_revision":"a5ebc8c2-2f8f-4632-a240-a99ef73fd289"}', '[null,["d","01a2c6e3-e42f-77a3-bef0-d528fd2cda48",1798633153583,0,"spent",null,"site.deploy","mcp","allow","runner","ab98c9c8-f7e0-4519-96e4-606f59dc8548",null]]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 32, 32, '2026-12-30 12:19:13.683+00', 'a1dcd4bc141c8a8f287323d1fd9d103d8ecef6d56b552cee42299307436051ee {"version":1,"id":"01a2c6e3-e493-787c-90eb-b612db04b933","type":"decision","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:13.683Z","key_id":"ab98c9c8-f7e0-4519-96e4-606f59dc8548","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:spent","target_is_declared":true,"run_id":"spent","approval_id":"f7071481-61ac-426b-9424-6d7a38092c84","arguments_digest":"sha256:4b0889f53697a0ca9b05806e2c7b75b20a2674f55e404faff0ed963397b359f8","arguments":{"site":"site:spent"},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c6e3-e493-787c-90eb-b612db04b933-fc1274c66a54ea89230b","allowed":false,"verdict":"deny","reason_code":"approval_replayed","reason":"the approval was already used","policy":{"id":"eff1ff1e-1b65-493b-9673-70c0dae8ed75","name":"shop","revision":"2f0e1150-27c5-4399-8a64-6b263f0e3101"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]},"approval":{"id":"f7071481-61ac-426b-9424-6d7a38092c84","state":"consumed","expires_at":"2026-12-30T12:29:13.533Z"},"explanation":{"matched":["tool_name_glob \"*\"","target_glob \"site:*\"","effects [\"publish\"]"],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"}],"passed_over_count":2},"gap":false,"workspace_revision":"a5ebc8c2-2f8f-4632-a240-a99ef73fd289"}', '[["d","01a2c6e3-e493-787c-90eb-b612db04b933",1798633153683,0,"spent",null,"site.deploy","mcp","deny","runner","ab98c9c8-f7e0-4519-96e4-606f59dc8548",null]]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 33, 33, '2026-12-30 12:19:13.773+00', '2237eeb64fb6d5b9e1077ddece23933c7a53fe685021b371054427c4bf7c82fd {"version":1,"id":"01a2c6e3-e4ed-78a2-bafe-8a02c5c5a6bf","type":"decision","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:13.773Z","key_id":"ab98c9c8-f7e0-4519-96e4-606f59dc8548","subject":"runner","tool_name":"crm.export","stage":"mcp","run_id":"exported","arguments_digest":"sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a","arguments":{},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c6e3-e4ed-78a2-bafe-8a02c5c5a6bf-8662dcf95f4c78cff901","allowed":true,"verdict":"audit","reason_code":"rule","reason":"exports","policy":{"id":"eff1ff1e-1b65-493b-9673-70c0dae8ed75","name":"shop","revision":"2f0e1150-27c5-4399-8a64-6b263f0e3101"},"rule":{"id":10,"label":"exports"},"effects":[],"risk":{"score":0,"factors":[]},"explanation":{"matched":["tool_name_glob \"crm.export\""],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"},{"rule":"publishing needs a person","condition":"target_glob \"site:*\""},{"rule":"not inside","condition":"egress {\"deny\":[\"10.0.0.0/8\",\"*.corp.example\"]}"},{"rule":"tests","condition":"command_glob \"npm test *\""}],"passed_over_count":5},"gap":false,"workspace_revision":"a5ebc8c2-2f8f-4632-a240-a99ef73fd289"}', '[["d","01a2c6e3-e4ed-78a2-bafe-8a02c5c5a6bf",1798633153773,0,"exported",null,"crm.export","mcp","audit","runner","ab98c9c8-f7e0-4519-96e4-606f59dc8548",null]]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 34, 36, '2026-12-30 12:19:13.823+00', '9e894a723a47c1d0c5b87c58d4dc95a4b19d66f10f2f93a1631d9b6a592fea68 {"version":1,"id":"01a2c6e3-e51f-7a66-84ec-e6f2f17b27a5","type":"decision","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:13.823Z","key_id":"ab98c9c8-f7e0-4519-96e4-606f59dc8548","subject":"runner","tool_name":"model.ask","stage":"mcp","cost_cents":40,"stated_cost_cents":null,"run_id":"spending","arguments_digest":"sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a","arguments":{},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c6e3-e51f-7a66-84ec-e6f2f17b27a5-5d3d4a4974b806fb457f","allowed":true,"verdict":"allow","reason_code":"rule","reason":"models","policy":{"id":"eff1ff1e-1b65-493b-9673-70c0dae8ed75","name":"shop","revision":"2f0e1150-27c5-4399-8a64-6b263f0e3101"},"rule":{"id":11,"label":"models"},"effects":[],"risk":{"score":0,"factors":[]},"explanation":{"matched":["tool_name_glob \"model.ask\"","stage mcp"],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"},{"rule":"publishing needs a person","condition":"target_glob \"site:*\""},{"rule":"not inside","condition":"egress {\"deny\":[\"10.0.0.0/8\",\"*.corp.example\"]}"},{"rule":"tests","condition":"command_glob \"npm test *\""}],"passed_over_count":5},"gap":false,"workspace_revision":"a5ebc8c2-2f8f-4632-a240-a99ef73fd289"}
c1ed40cdd8fc71809819e9e0dcf2040db9ea9377b98c483097ecda01dc2fbcc2 {"version":1,"id":"01a2c6e3-e5af-7e9b-b59b-eb34259cf6b7","type":"decision","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:13.967Z","key_id":"ab98c9c8-f7e0-4519-96e4-606f59dc8548","subject":"runner","tool_name":"model.ask","stage":"mcp","cost_cents":40,"stated_cost_cents":null,"run_id":"spending","arguments_digest":"sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a","arguments":{},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c6e3-e5af-7e9b-b59b-eb34259cf6b7-51d89ab100f72428653f","allowed":true,"verdict":"allow","reason_code":"rule","reason":"models","policy":{"id":"eff1ff1e-1b65-493b-9673-70c0dae8ed75","name":"shop","revision":"2f0e1150-27c5-4399-8a64-6b263f0e3101"},"rule":{"id":11,"label":"models"},"effects":[],"risk":{"score":0,"factors":[]},"explanation":{"matched":["tool_name_glob \"model.ask\"","stage mcp"],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"},{"rule":"publishing needs a person","condition":"target_glob \"site:*\""},{"rule":"not inside","condition":"egress {\"deny\":[\"10.0.0.0/8\",\"*.corp.example\"]}"},{"rule":"tests","condition":"command_glob \"npm test *\""}],"passed_over_count":5},"gap":false,"workspace_revision":"a5ebc8c2-2f8f-4632-a240-a99ef73fd289"}
7a3d44dd894e8c34ec8fa2688cb97416fce89672da16f7dc581a985d6303ea38 {"version":1,"id":"5bc69822-db23-5b78-b0c5-3944c7085845","type":"outcome","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:14.104Z","key_id":"ab98c9c8-f7e0-4519-96e4-606f59dc8548","subject":"runner","outcome":"ok","cost_cents":45,"decision_id":"01a2c6e3-e5af-7e9b-b59b-eb34259cf6b7-51d89ab100f72428653f"}', '[["d","01a2c6e3-e51f-7a66-84ec-e6f2f17b27a5",1798633153823,40,"spending",null,"model.ask","mcp","allow","runner","ab98c9c8-f7e0-4519-96e4-606f59dc8548",null],["d","01a2c6e3-e5af-7e9b-b59b-eb34259cf6b7",1798633153967,40,"spending",null,"model.ask","mcp","allow","runner","ab98c9c8-f7e0-4519-96e4-606f59dc8548",null],["o","01a2c6e3-e5af-7e9b-b59b-eb34259cf6b7",1798633154104,45,0]]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 37, 37, '2026-12-30 12:19:16.244+00', '4b9706bf832809d2619b55f22928c080234b16529af648e52ac62b11454cdef6 {"version":1,"id":"01a2c6e3-ee94-75fe-bd93-bc0d6952d762","type":"change","workspace_id":"e4223598-3d1a-462a-9cd6-d28e685ef241","at":"2026-12-30T12:19:16.244Z","action":"baselines.imported","actor":{"kind":"member","id":"9ac69094-7b89-4e4d-bf82-23c4f1f4dbe3","name":"admin"},"resource":{"id":"e4223598-3d1a-462a-9cd6-d28e685ef241","name":"baselines"},"details":{"tools":1,"from":"2026-12-16T11:00:00.000Z","to":"2026-12-30T10:00:00.000Z","too_old":0}}', '[null]');
INSERT INTO public.event_spans VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 0, '2026-12-28', 1, 37, '2026-12-30 12:19:04.936+00', '2026-12-30 12:19:16.244+00');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932930, 1, 2, '\x10c4ecb20001000057e9f51600010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883870174752, 1, 2, '\x4057fe20000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932932, 3, 3, '\x7349468500010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883870174752, 3, 3, '\x4057fe2000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932933, 4, 4, '\x9398333500010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883870174752, 4, 4, '\x4057fe2000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932938, 5, 5, '\xe119186b00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883870174752, 5, 5, '\x4057fe2000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932941, 6, 6, '\x005e0a1900010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883870174752, 6, 6, '\x4057fe2000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932942, 7, 7, '\x43003ea700010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883870174752, 7, 7, '\x4057fe2000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932943, 8, 8, '\xc1e9155200010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883870174752, 8, 8, '\x4057fe2000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932943, 9, 9, '\x98fba3cb00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883870174752, 9, 9, '\x4057fe2000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932944, 10, 10, '\xc1240bc400010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883870174752, 10, 10, '\x4057fe2000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932944, 11, 11, '\x4d92dc2500010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883870174752, 11, 11, '\x4057fe2000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932945, 12, 12, '\x90c6baba00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883870174752, 12, 12, '\x4057fe2000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932946, 13, 13, '\x2cf5035d00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883870174752, 13, 13, '\x4057fe2000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932947, 14, 14, '\x9486a49c00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883870174752, 14, 14, '\x4057fe2000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932948, 15, 15, '\xb5b14b3f00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883870174752, 15, 15, '\x4057fe2000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932948, 16, 16, '\x48636aff00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883870174752, 16, 16, '\x4057fe2000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932950, 17, 17, '\xc449c15c00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883870174752, 17, 17, '\x4057fe2000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932954, 18, 18, '\x47b3e67500010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 158332514423053, 18, 18, '\xa947510d00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 175923122296416, 18, 18, '\x4b36566000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 193518226869054, 18, 18, '\xf92b8b3e00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 211107421138124, 18, 18, '\x46d8accc00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 228700537307368, 18, 18, '\x7e4940e800010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 246293315962937, 18, 18, '\xa19bc83900010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263885016579656, 18, 18, '\x84acbe4800010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 3613525472, 19, 19, '\xd76205e000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 26395304977370, 19, 19, '\x47b3e67500010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 193518226869054, 19, 19, '\xf92b8b3e00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883608321474, 19, 19, '\x30bc6dc200010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932961, 20, 20, '\xd11e0a1600010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883870174752, 20, 20, '\x4057fe2000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932962, 21, 21, '\xc9df39ae00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883870174752, 21, 21, '\x4057fe2000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932962, 22, 23, '\x4580d9720001000036becfb800010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 26395304977378, 22, 23, '\x4580d97200010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 35187832299516, 22, 23, '\xce3e9ffc000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 87963689059236, 22, 23, '\xa47083a4000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 158332502035770, 22, 23, '\xa88a4d3a000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 175925336203738, 22, 23, '\xcf2be1da000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 193518226869054, 22, 23, '\xf92b8b3e000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 211108374774035, 22, 23, '\x7fb0011300010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 228700853590286, 22, 23, '\x9123590e00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 246293315962937, 22, 23, '\xa19bc839000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263885016579656, 22, 23, '\x84acbe4800010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883174483243, 22, 23, '\x16e0952b00010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932962, 24, 25, '\x5292f9b7000100002177f03b00010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 26395304977378, 24, 25, '\x5292f9b700010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 35184890223530, 24, 25, '\x1ee21baa000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 87963016353821, 24, 25, '\x7c57d81d000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 158332502035770, 24, 25, '\xa88a4d3a000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 175925336203738, 24, 25, '\xcf2be1da000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 193518226869054, 24, 25, '\xf92b8b3e000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 211108374774035, 24, 25, '\x7fb0011300010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 228700853590286, 24, 25, '\x9123590e00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 246293315962937, 24, 25, '\xa19bc839000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263885016579656, 24, 25, '\x84acbe4800010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883174483243, 24, 25, '\x16e0952b00010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932962, 26, 27, '\xa31a934f00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932963, 26, 27, '\x1ec7ccb700010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 26395304977378, 26, 27, '\xa31a934f00010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 35187010740028, 26, 27, '\x9d469f3c000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 87964980164441, 26, 27, '\xf1653759000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 158332502035770, 26, 27, '\xa88a4d3a000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 175925336203738, 26, 27, '\xcf2be1da000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 193518226869054, 26, 27, '\xf92b8b3e000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 211108374774035, 26, 27, '\x7fb0011300010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 228700853590286, 26, 27, '\x9123590e00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 246293315962937, 26, 27, '\xa19bc839000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263885016579656, 26, 27, '\x84acbe4800010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883174483243, 26, 27, '\x16e0952b00010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932963, 28, 28, '\xca0f102900010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 26395304977378, 28, 28, '\x5292f9b700010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 35184890223530, 28, 28, '\x1ee21baa00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 87963016353821, 28, 28, '\x7c57d81d00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 158332502035770, 28, 28, '\xa88a4d3a00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 175925336203738, 28, 28, '\xcf2be1da00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 193518226869054, 28, 28, '\xf92b8b3e00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 246293315962937, 28, 28, '\xa19bc83900010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883174483243, 28, 28, '\x16e0952b00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932964, 29, 29, '\x9742754800010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 26395304977378, 29, 29, '\xa31a934f00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 35187010740028, 29, 29, '\x9d469f3c00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 87964980164441, 29, 29, '\xf165375900010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 158332502035770, 29, 29, '\xa88a4d3a00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 175925336203738, 29, 29, '\xcf2be1da00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 193518226869054, 29, 29, '\xf92b8b3e00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 246293315962937, 29, 29, '\xa19bc83900010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883174483243, 29, 29, '\x16e0952b00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932964, 30, 31, '\x05ada75b00010000c861fe2700010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 26395304977380, 30, 31, '\xc861fe2700010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 35187010740028, 30, 31, '\x9d469f3c000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 87964980164441, 30, 31, '\xf1653759000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 158332502035770, 30, 31, '\xa88a4d3a000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 175925336203738, 30, 31, '\xcf2be1da000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 193518226869054, 30, 31, '\xf92b8b3e000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 211108318664733, 30, 31, '\x7c57d81d00010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 228700537307368, 30, 31, '\x7e4940e800010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 246293315962937, 30, 31, '\xa19bc839000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883174483243, 30, 31, '\x16e0952b00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263885016579656, 30, 31, '\x84acbe4800010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932964, 32, 32, '\xc84bee0100010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 35187010740028, 32, 32, '\x9d469f3c00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 87964980164441, 32, 32, '\xf165375900010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 158332502035770, 32, 32, '\xa88a4d3a00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 175925336203738, 32, 32, '\xcf2be1da00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 193518226869054, 32, 32, '\xf92b8b3e00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 211106517606475, 32, 32, '\x10fde04b00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 228698581842226, 32, 32, '\x09bb393200010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 246293315962937, 32, 32, '\xa19bc83900010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263885016579656, 32, 32, '\x84acbe4800010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932964, 33, 33, '\x334f34e600010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 87964998013087, 33, 33, '\xf275909f00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 158330214251722, 33, 33, '\x202d7cca00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 175925822886976, 33, 33, '\xec2e144000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 193518226869054, 33, 33, '\xf92b8b3e00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 211107421138124, 33, 33, '\x46d8accc00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 228700869689209, 33, 33, '\x9218ff7900010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 246293315962937, 33, 33, '\xa19bc83900010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263885016579656, 33, 33, '\x84acbe4800010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932965, 34, 36, '\x09b8453900010000f57182f700010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 2016067839, 34, 36, '\x782ac0ff00010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 26395304977381, 34, 36, '\xf57182f700010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 87961169620189, 34, 36, '\x0e44ecdd000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 158333674080230, 34, 36, '\xee6647e6000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 175925699686409, 34, 36, '\xe4d63009000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 193518226869054, 34, 36, '\xf92b8b3e0003000000010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 211107421138124, 34, 36, '\x46d8accc000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 228700537307368, 34, 36, '\x7e4940e8000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 246293315962937, 34, 36, '\xa19bc839000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263885016579656, 34, 36, '\x84acbe48000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883608321474, 34, 36, '\x30bc6dc200010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 8803118932974, 37, 37, '\x4cb5448600010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 263883870174752, 37, 37, '\x4057fe2000010000');
INSERT INTO public.finding_events VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 1, 'b4abdbbf-a643-4fd4-b15b-3d8a39e56d30', '2026-12-30 12:19:14.472+00', '{"specversion":"1.0","id":"b4abdbbf-a643-4fd4-b15b-3d8a39e56d30","source":"/workspaces/e4223598-3d1a-462a-9cd6-d28e685ef241","type":"toolwarden.anomaly.grant_misuse","subject":"ac23949b-a556-4108-a6f8-84b7707befea","time":"2026-12-30T12:19:14.472Z","datacontenttype":"application/json","data":{"finding_id":"ac23949b-a556-4108-a6f8-84b7707befea","state":"opened","learning":false,"kind":"grant_misuse","severity":"medium","tool_name":"site.deploy","observed":1,"expected":0,"explanation":"\"runner\" called \"site.deploy\" with an approval that was already spent","at":"2026-12-30T12:19:13.683Z","last_seen_at":"2026-12-30T12:19:13.683Z","resolved_at":null,"subjects":["runner"],"key_ids":["ab98c9c8…"],"run_ids":["spent"],"decision_ids":["01a2c6e3-e493-787c-90eb-b612db04b933-fc1274c66a54ea89230b"],"snoozed":false},"sequence":"000000000000001"}');
INSERT INTO public.findings VALUES ('ac23949b-a556-4108-a6f8-84b7707befea', 1, 'e4223598-3d1a-462a-9cd6-d28e685ef241', 'grant_misuse', 'medium', 'site.deploy', 'JJolQpkEPT9ktSsMF79rk8', '2026-12-30 13:19:13.683+00', '{"key":"grant_misuse runner\u0000site.deploy","finding":{"finding_id":"ac23949b-a556-4108-a6f8-84b7707befea","state":"opened","learning":false,"kind":"grant_misuse","severity":"medium","tool_name":"site.deploy","observed":1,"expected":0,"explanation":"\"runner\" called \"site.deploy\" with an approval that was already spent","at":"2026-12-30T12:19:13.683Z","last_seen_at":"2026-12-30T12:19:13.683Z","resolved_at":null,"subjects":["runner"],"key_ids":["ab98c9c8…"],"run_ids":["spent"],"decision_ids":["01a2c6e3-e493-787c-90eb-b612db04b933-fc1274c66a54ea89230b"],"snoozed":false},"endsAt":1798636753683,"told":{"at":1798633153683,"observed":1,"severity":"medium"}}', '2026-12-30 12:19:13.901467+00');
INSERT INTO public.halts VALUES ('5372ee17-9cb4-4357-a351-33f69061e373', 1, 'e4223598-3d1a-462a-9cd6-d28e685ef241', 'subject', 'halted', 'a drill', 'admin', '2026-12-30 12:19:08.991+00', NULL);
INSERT INTO public.keys VALUES ('ab98c9c8-f7e0-4519-96e4-606f59dc8548', 1, 'e4223598-3d1a-462a-9cd6-d28e685ef241', 'runner', 'runner', 'gateway', 'd3b30eced4ad6a23785691aca086e07b63536ac1af9fe560928eb5ab2224a151', 'UC5V7JHP32Q4XDFBHMQAJF2YPO2JHOS64IL4PKTUDCM5SRWXKHEWNF2W', NULL, NULL, NULL, '2026-12-30 12:19:05.339+00', NULL, NULL);
INSERT INTO public.keys VALUES ('11baad3a-0493-41d6-8d3e-fcdbfc2f292a', 2, 'e4223598-3d1a-462a-9cd6-d28e685ef241', 'trial', 'trial', 'gateway', 'd1396070659dd6d717a62d715ab3a62805f648ebb449fb91271f368a4fee57cc', 'UDIZG3FNQLRUE3ARX2SVIEMCY5FTWRD2MXL3LVMQQKFZUB7YSLGLI2CL', 'e53f57f5-49dd-49c6-9407-b688531fefa8', NULL, NULL, '2026-12-30 12:19:08.232+00', NULL, NULL);
INSERT INTO public.keys VALUES ('2b189cf4-6eeb-466a-ae2a-28abade80349', 3, 'e4223598-3d1a-462a-9cd6-d28e685ef241', 'watcher', 'watcher', 'watch', 'be072895d8e76eb47c2da9bdcad8635fd27d9ac192cfe58fc4c7f4c6ced13523', 'UBPFDAFFKPC3XW4LC4CHZ2W6Z3I2XDQYYGHO3BQMZF7P7BNP33XZGLDI', NULL, NULL, NULL, '2026-12-30 12:19:08.383+00', NULL, NULL);
INSERT INTO public.keys VALUES ('773b25c5-dcdb-44b6-be1d-02d9c21587de', 4, 'e4223598-3d1a-462a-9cd6-d28e685ef241', 'halted', 'halted', 'gateway', 'a9f5ff4a0c39c450756a8c25edfc125d270f76e4d86183d8f0e621d8fa112a85', 'UDWUCA6FBTNCT3OQ6IIWHRXGFOVUMIHBCHHSE6BV26QQBV6EDGQGTUWE', NULL, NULL, NULL, '2026-12-30 12:19:08.488+00', NULL, NULL);
INSERT INTO public.keys VALUES ('6b81cf30-d464-43ef-8027-c7fa07dfb5c0', 5, 'e4223598-3d1a-462a-9cd6-d28e685ef241', 'revoked', 'revoked', 'gateway', '21bd0bd2b55e44c4ae387558b689943a13813d84c871369962a671a746f4c203', 'UBSS25W2YTKEEDJ4WWSHKUSY7ALL3XOGPHKAHJDKNENLXA7HR4EWZLWQ', NULL, NULL, NULL, '2026-12-30 12:19:08.615+00', NULL, '2026-12-30 12:19:08.68061+00');
INSERT INTO public.members VALUES ('9ac69094-7b89-4e4d-bf82-23c4f1f4dbe3', 1, 'e4223598-3d1a-462a-9cd6-d28e685ef241', 'admin', 'admin', '6ba0affa9e7146d8d54a16fb5d1405c72a9a4b1cb427d68a8cb40c1bded68d64', '2026-12-30 12:19:04.936+00', NULL, NULL);
INSERT INTO public.members VALUES ('9fb6a3a7-dcea-44c1-8b03-d325593d78b0', 2, 'e4223598-3d1a-462a-9cd6-d28e685ef241', 'developer', 'developer', 'e3254370ee59b72e090bc1bbaac955fd04f391e349fdae98a744390f5413b27f', '2026-12-30 12:19:09.292+00', NULL, NULL);
INSERT INTO public.members VALUES ('c95c9841-5078-400b-b885-b9c36f5f2595', 3, 'e4223598-3d1a-462a-9cd6-d28e685ef241', 'viewer', 'viewer', '6fc02206e7a35af5d214cbf7cfb529a6f62ea3cf091e460b1d103c85963043f4', '2026-12-30 12:19:09.428+00', NULL, NULL);
INSERT INTO public.migrations VALUES (1, 1798156800000, 'Configuration1798156800000');
INSERT INTO public.migrations VALUES (2, 1798156800001, 'Record1798156800001');
INSERT INTO public.migrations VALUES (3, 1798156800002, 'Approvals1798156800002');
INSERT INTO public.migrations VALUES (4, 1798156800003, 'Anomalies1798156800003');
INSERT INTO public.migrations VALUES (5, 1798156800004, 'Autonomy1798156800004');
INSERT INTO public.migrations VALUES (6, 1798156800005, 'Upstreams1798156800005');
INSERT INTO public.migrations VALUES (7, 1798156800006, 'Relay1798156800006');
INSERT INTO public.migrations VALUES (8, 1798156800007, 'Hooks1798156800007');
INSERT INTO public.migrations VALUES (9, 1798156800008, 'Sessions1798156800008');
INSERT INTO public.operations VALUES ('sha256:be5054aa1da3ca49b7ac1d9119d426ba843df6023708c4887c97427191864c56', 'e4223598-3d1a-462a-9cd6-d28e685ef241', 'runner', 'first', 'sha256:97e59615e007057e22462e8a0ddce98025c5eb0f18b268d287ce0e8698dcb885', 'succeeded', 1, '01a2c6e3-dab1-77ba-98fb-4e3d34d54218-4e895a5c79a2999f9359', '{"outcome":"ok","duration_ms":86}', NULL, 0, '2026-12-30 12:19:11.414737+00');
INSERT INTO public.policies VALUES ('eff1ff1e-1b65-493b-9673-70c0dae8ed75', 1, 'e4223598-3d1a-462a-9cd6-d28e685ef241', 'shop', '2f0e1150-27c5-4399-8a64-6b263f0e3101', true, true, false, 'deny', 13, 13, '2026-12-30 12:19:06.947+00', '2026-12-30 12:19:07.755+00');
INSERT INTO public.policies VALUES ('e53f57f5-49dd-49c6-9407-b688531fefa8', 3, 'e4223598-3d1a-462a-9cd6-d28e685ef241', 'trial', '1dcc6772-8a21-4d38-8d99-d99ca668c67a', true, false, true, 'deny', 0, 0, '2026-12-30 12:19:08.03+00', '2026-12-30 12:19:08.03+00');
INSERT INTO public.policy_revisions VALUES ('db3f3487-89b7-4886-9bba-7d98bb2c7c68', 1, 'e4223598-3d1a-462a-9cd6-d28e685ef241', 'eff1ff1e-1b65-493b-9673-70c0dae8ed75', '{"version":1,"name":"shop","enabled":true,"is_default":true,"default_verdict":"deny","shadow_mode":false,"after_denial":"hold","state_scope":"run","tools":[{"tool_name_glob":"ops.run","reads_as":"shell","path":"$.script"},{"tool_name_glob":"site.deploy","effects":["publish"],"target_path":"$.site"},{"tool_name_glob":"model.ask","cost_cents":40}],"rules":[]}', 'admin', '2026-12-30 12:19:06.947+00');
INSERT INTO public.policy_revisions VALUES ('2f0e1150-27c5-4399-8a64-6b263f0e3101', 2, 'e4223598-3d1a-462a-9cd6-d28e685ef241', 'eff1ff1e-1b65-493b-9673-70c0dae8ed75', '{"version":1,"name":"shop","enabled":true,"is_default":true,"default_verdict":"deny","shadow_mode":false,"after_denial":"hold","state_scope":"run","tools":[{"tool_name_glob":"ops.run","reads_as":"shell","path":"$.script"},{"tool_name_glob":"site.deploy","effects":["publish"],"target_path":"$.site"},{"tool_name_glob":"model.ask","cost_cents":40}],"rules":[{"id":1,"label":"budget","priority":10,"verdict":"cap_cost","cap_cost_cents":100},{"id":2,"label":"no cards","priority":100,"verdict":"sanitize","sanitize":{"presets":["credit_card"],"custom":["ORD-\\d{6}"]},"continue":true},{"id":3,"label":"nothing destructive","priority":100,"effects":["destroy","opaque"],"verdict":"deny","reason":"it cannot be undone"},{"id":4,"label":"no mail after an export","priority":100,"sequence":{"window_seconds":0,"steps":[{"tool_name_glob":"crm.export","min_count":1},{"tool_name_glob":"mail.send","min_count":1}]},"verdict":"deny"},{"id":5,"label":"publishing needs a person","priority":100,"target_glob":"site:*","effects":["publish"],"verdict":"pending_approval","approval":{"wait_seconds":3600,"ttl_seconds":600,"reviewers":1,"retries":0}},{"id":6,"label":"not inside","priority":100,"egress":{"deny":["10.0.0.0/8","*.corp.example"]},"verdict":"deny"},{"id":7,"label":"small refunds","priority":100,"tool_name_glob":"refund","args_match":{"clauses":[{"path":"$.amount","op":"lte","value":100}]},"verdict":"allow"},{"id":8,"label":"mail stays in the company","priority":100,"tool_name_glob":"mail.send","args_match":{"clauses":[{"path":"$.to[*]","match":"every","op":"glob","value":"*@example.com"}]},"verdict":"allow"},{"id":9,"label":"tests","priority":100,"command_glob":"npm test *","verdict":"allow"},{"id":10,"label":"exports","priority":100,"tool_name_glob":"crm.export","verdict":"audit"},{"id":11,"label":"models","priority":100,"stage":"mcp","tool_name_glob":"model.ask","verdict":"allow"},{"id":12,"label":"stock","priority":100,"tool_name_glob":"stock.*","subject_glob":"runner","verdict":"allow"},{"id":13,"label":"tickets","priority":100,"tool_name_glob":"tickets.*","verdict":"allow"}]}', 'admin', '2026-12-30 12:19:07.755+00');
INSERT INTO public.policy_revisions VALUES ('1dcc6772-8a21-4d38-8d99-d99ca668c67a', 3, 'e4223598-3d1a-462a-9cd6-d28e685ef241', 'e53f57f5-49dd-49c6-9407-b688531fefa8', '{"version":1,"name":"trial","enabled":true,"is_default":false,"default_verdict":"deny","shadow_mode":true,"after_denial":"none","state_scope":"run","tools":[],"rules":[]}', 'admin', '2026-12-30 12:19:08.03+00');
INSERT INTO public.roll_up_marks VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 37);
INSERT INTO public.roll_ups VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 'run', 'open', 22, '2026-12-30 12:19:13.095+00', '2026-12-30 12:19:13.095+00', '{"calls":1,"offers":0,"model_requests":0,"errors":0,"cost_cents":0,"verdicts":[["pending_approval",1]],"tools":[["site.deploy",1]],"models":[],"subjects":[["runner",1]],"stages":[["mcp",1]],"key_ids":["ab98c9c8-f7e0-4519-96e4-606f59dc8548"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 'run', 'approved', 24, '2026-12-30 12:19:13.187+00', '2026-12-30 12:19:13.187+00', '{"calls":1,"offers":0,"model_requests":0,"errors":0,"cost_cents":0,"verdicts":[["pending_approval",1]],"tools":[["site.deploy",1]],"models":[],"subjects":[["runner",1]],"stages":[["mcp",1]],"key_ids":["ab98c9c8-f7e0-4519-96e4-606f59dc8548"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 'run', 'spent', 32, '2026-12-30 12:19:13.259+00', '2026-12-30 12:19:13.683+00', '{"calls":3,"offers":0,"model_requests":0,"errors":0,"cost_cents":0,"verdicts":[["pending_approval",1],["allow",1],["deny",1]],"tools":[["site.deploy",3]],"models":[],"subjects":[["runner",3]],"stages":[["mcp",3]],"key_ids":["ab98c9c8-f7e0-4519-96e4-606f59dc8548"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 'run', 'exported', 33, '2026-12-30 12:19:13.773+00', '2026-12-30 12:19:13.773+00', '{"calls":1,"offers":0,"model_requests":0,"errors":0,"cost_cents":0,"verdicts":[["audit",1]],"tools":[["crm.export",1]],"models":[],"subjects":[["runner",1]],"stages":[["mcp",1]],"key_ids":["ab98c9c8-f7e0-4519-96e4-606f59dc8548"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 'run', 'spending', 36, '2026-12-30 12:19:13.823+00', '2026-12-30 12:19:14.104+00', '{"calls":2,"offers":0,"model_requests":0,"errors":0,"cost_cents":85,"verdicts":[["allow",2]],"tools":[["model.ask",2]],"models":[],"subjects":[["runner",2]],"stages":[["mcp",2]],"key_ids":["ab98c9c8-f7e0-4519-96e4-606f59dc8548"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 'tool', 'stock.order', 18, '2026-12-30 12:19:11.153+00', '2026-12-30 12:19:11.153+00', '{"calls":1,"offers":0,"model_requests":0,"errors":0,"cost_cents":0,"verdicts":[["allow",1]],"tools":[["stock.order",1]],"models":[],"subjects":[["runner",1]],"stages":[["mcp",1]],"key_ids":["ab98c9c8-f7e0-4519-96e4-606f59dc8548"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 'tool', 'site.deploy', 32, '2026-12-30 12:19:13.095+00', '2026-12-30 12:19:13.683+00', '{"calls":5,"offers":0,"model_requests":0,"errors":0,"cost_cents":0,"verdicts":[["pending_approval",3],["allow",1],["deny",1]],"tools":[["site.deploy",5]],"models":[],"subjects":[["runner",5]],"stages":[["mcp",5]],"key_ids":["ab98c9c8-f7e0-4519-96e4-606f59dc8548"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 'tool', 'crm.export', 33, '2026-12-30 12:19:13.773+00', '2026-12-30 12:19:13.773+00', '{"calls":1,"offers":0,"model_requests":0,"errors":0,"cost_cents":0,"verdicts":[["audit",1]],"tools":[["crm.export",1]],"models":[],"subjects":[["runner",1]],"stages":[["mcp",1]],"key_ids":["ab98c9c8-f7e0-4519-96e4-606f59dc8548"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 'tool', 'model.ask', 35, '2026-12-30 12:19:13.823+00', '2026-12-30 12:19:13.967+00', '{"calls":2,"offers":0,"model_requests":0,"errors":0,"cost_cents":80,"verdicts":[["allow",2]],"tools":[["model.ask",2]],"models":[],"subjects":[["runner",2]],"stages":[["mcp",2]],"key_ids":["ab98c9c8-f7e0-4519-96e4-606f59dc8548"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 'hour', '2026-12-30T12:00:00.000Z', 35, '2026-12-30 12:19:11.153+00', '2026-12-30 12:19:13.967+00', '{"calls":9,"offers":0,"model_requests":0,"errors":0,"cost_cents":80,"verdicts":[["allow",4],["pending_approval",3],["deny",1],["audit",1]],"tools":[["stock.order",1],["site.deploy",5],["crm.export",1],["model.ask",2]],"models":[],"subjects":[["runner",9]],"stages":[["mcp",9]],"key_ids":["ab98c9c8-f7e0-4519-96e4-606f59dc8548"],"names_cut":false}');
INSERT INTO public.sign_in_links VALUES ('f84988630ee76b24466caf8257a25a7950365bf22e04fe9c4558cb0bbcb5d2ea', '9ac69094-7b89-4e4d-bf82-23c4f1f4dbe3', '2026-12-30 12:29:05.710871+00');
INSERT INTO public.skills VALUES ('9738904d-e04e-48ba-90ce-ea90b0f98173', 1, 'e4223598-3d1a-462a-9cd6-d28e685ef241', 'tickets', 'Files tickets.', 'manifest', '{"manifest":{"name":"tickets","description":"Files tickets.","tools":["tickets.*"]}}', '["tickets.*"]', 'block', 'admin', 'sha256:446afce71f69652636000c4d87a0614687f0e6cda17925c00372d75e87700407', '{"score":2,"band":"low","mode":"allow","findings":[{"kind":"unsigned","severity":"low","file":"signature","line":1,"message":"has no signature"}]}', '2026-12-30 12:19:12.982+00', '2026-12-30 12:19:12.982+00');
INSERT INTO public.workspace_secrets VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', '9c9880c504dbc390f63c4be1e3afedc07f79aafd7b110b9c597053fb4a6608d5');
INSERT INTO public.workspaces VALUES ('e4223598-3d1a-462a-9cd6-d28e685ef241', 1, 'default', 'a5ebc8c2-2f8f-4632-a240-a99ef73fd289', '{"time_zone": "Europe/Berlin", "trace_url": null, "guardrails": {"pii": "off", "secrets": "off"}, "observe_mode": true, "skill_signers": [], "retention_days": null, "halt_on_findings": [], "record_arguments": "redacted", "strip_refused_tools": false, "quarantine_new_skills": false, "rate_limit_per_second": 20000, "last_known_policy_seconds": 0}', false, '2026-12-30 12:19:04.936+00');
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
