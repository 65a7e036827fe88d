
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
INSERT INTO public.actions VALUES ('92b83004-b73f-4705-a591-509ec35f9f0b', 1, '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'stock.order', '', '{"method":"POST","url":"http://127.0.0.1:7419/orders","query":{},"headers":{},"artifact":false}', '{"type":"object","additionalProperties":false}', false, 60, 'bearer', '\x0162bdf3632ac1bbe205d5945ddadc872e31e635005eacbb69ea4640850744090a295a1d2c3bde6a5e6d237f09fc0c5ada80eba33b313e415912d3027dbcd6749ad57bb6a82e77a068caa93c87143e3d85f4dceac5', true, true, '2df9dae1-6dc6-4312-9829-5440d5a0bf9c', '2026-12-31 01:28:03.891+00');
INSERT INTO public.anomaly_calls VALUES (449670121031, '["01a2c9b6-191d-7ae4-93e9-3c0ed6c4d7fa"]');
INSERT INTO public.anomaly_calls VALUES (449670121208, '["01a2c9b6-1be0-73ad-bb2f-9d18b590ec43"]');
INSERT INTO public.anomaly_calls VALUES (449670121220, '["01a2c9b6-1c11-7cf1-aa5e-ea75c90b21be"]');
INSERT INTO public.anomaly_calls VALUES (449670121227, '["01a2c9b6-1c2d-7061-b9d8-01b0f62d752a"]');
INSERT INTO public.anomaly_calls VALUES (449670121256, '[["01a2c9b6-1ca2-7dc6-9b8f-09bfa7ba00ff-91fa3f2010abea2995ba",1798680485026,"site.deploy","runner","4ac2952d-e99d-468c-93b2-ef1a4b6cbec2","spent",null,0,["publish"],"2b439deb42ad3962",[22874],null,null]]');
INSERT INTO public.anomaly_calls VALUES (449670121266, '["01a2c9b6-1cc8-7965-9c29-f3470999d8fd"]');
INSERT INTO public.anomaly_calls VALUES (449670121272, '[["01a2c9b6-1ce1-7b8b-a47b-ccdc6f9935f9-d86d9fffd87f34817329",1798680485089,"crm.export","runner","4ac2952d-e99d-468c-93b2-ef1a4b6cbec2","exported",null,0,null,"",[],null,null]]');
INSERT INTO public.anomaly_calls VALUES (449670121276, '[["01a2c9b6-1cf1-7198-87cc-50c1fb4f646d-fc66aaf06de3c51a4567",1798680485105,"model.ask","runner","4ac2952d-e99d-468c-93b2-ef1a4b6cbec2","spending",null,40,null,"",[],null,null]]');
INSERT INTO public.anomaly_calls VALUES (449670121279, '["01a2c9b6-1cfd-7488-9085-b3337d62daf7"]');
INSERT INTO public.anomaly_memory VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'runs', 'WWFsXWrf6cOIrhQ36cck8z', '{"beganAt":1798680484125,"streaks":[],"refusals":[]}', '2027-01-01 02:00:00+00');
INSERT INTO public.anomaly_memory VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'runs', 'BfX-n-cGvWj5zVL8oHHI8l', '{"beganAt":1798680484832,"streaks":[],"refusals":[],"last":{"tool":"site.deploy","at":1798680484832}}', '2027-01-01 02:00:00+00');
INSERT INTO public.anomaly_memory VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'runs', 'ibeR6M3IjEHsFnO1_ZU9VK', '{"beganAt":1798680484881,"streaks":[],"refusals":[],"last":{"tool":"site.deploy","at":1798680484881}}', '2027-01-01 02:00:00+00');
INSERT INTO public.anomaly_memory VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'runs', 'WCCrwBe3OzTtKdME5O7VOS', '{"beganAt":1798680484909,"streaks":[{"tool":"site.deploy","ids":["01a2c9b6-1cc8-7965-9c29-f3470999d8fd-b1734dd229b2c3c4814f"],"failures":1,"at":1798680485064,"isDenied":true,"words":[22874]}],"refusals":[],"last":{"tool":"site.deploy","at":1798680485064}}', '2027-01-01 02:00:00+00');
INSERT INTO public.anomaly_memory VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'runs', 'xO1ze5ABOFzYc3bXh7qQTN', '{"beganAt":1798680485089,"streaks":[],"refusals":[],"last":{"tool":"crm.export","at":1798680485089}}', '2027-01-01 02:00:00+00');
INSERT INTO public.anomaly_memory VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'runs', 'saycF9sr1k9G11f-6bg0Ib', '{"beganAt":1798680485105,"streaks":[],"refusals":[],"last":{"tool":"model.ask","at":1798680485117}}', '2027-01-01 02:00:00+00');
INSERT INTO public.anomaly_progress VALUES (36, '2026-12-31 01:28:09.472+00', '2026-12-31 01:28:09.475426+00');
INSERT INTO public.anomaly_tools VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'lY1rLlfpTpZObLa1M8eIix', '{"name":"stock.order","since":499633,"lastUsed":499633,"closed":499632,"isQuiet":false,"paused":0,"latest":{"hour":499633,"calls":1,"cents":0,"marks":0,"limits":{"calls":[],"cents":[]}}}', '\x000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080bf0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000', '2026-12-31 02:02:00+00');
INSERT INTO public.anomaly_tools VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', '5TOar72iYSp3OTX5rZTEZg', '{"name":"report.build","since":499296,"lastUsed":499631,"closed":499632,"isQuiet":false,"paused":0,"latest":{"hour":499633,"calls":0,"cents":0,"marks":8,"limits":{"calls":[{"window":1,"earlier":0,"expected":32,"limit":115.44562646538029,"edge":32,"bar":5},{"window":4,"earlier":21,"expected":86,"limit":233.95630140987,"edge":32,"bar":5},{"window":24,"earlier":451,"expected":516,"limit":774,"edge":32,"bar":5}],"cents":[{"window":1,"earlier":0,"expected":0,"limit":100,"edge":0,"bar":0},{"window":4,"earlier":0,"expected":0,"limit":100,"edge":0,"bar":0},{"window":24,"earlier":0,"expected":0,"limit":100,"edge":0,"bar":0}]}}}', '\x0000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000000000000000000000410000000000000000000000000000000000000000000000000000000000000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000000000005041000000000000000000004041000000000000000000003041000000000000000000002041000000000000004200000442000000000000f84100000042000000000000f0410000f841000000000000e8410000f041000000000000e0410000e841000000000000d8410000e041000000000000d0410000d841000000000000c8410000d041000000000000c0410000c841000000000000b8410000c041000000000000b0410000b841000000000000a8410000b041000000000000a0410000a84100000000000098410000a041000000000000904100009841000000000000884100009041000000000000804100008841000000000000704100008041000000000000604100007041000000000000504100006041000000000000404100005041000000000000304100004041000000000000204100003041000000000000204100002041000000000000204100000442000000000000f84100000042000000000000f0410000f841000000000000e8410000f041000000000000e0410000e841000000000000d8410000e041000000000000d0410000d841000000000000c8410000d041000000000000c0410000c841000000000000b8410000c041000000000000b0410000b841000000000000a8410000b041000000000000a0410000a84100000000000098410000a041000000000000904100009841000000000000884100009041000000000000804100008841000000000000704100008041000000000000604100007041000000000000504100006041000000000000404100005041000000000000304100004041000000000000204100003041000000000000204100002041000000000000204100000442000000000000f84100000042000000000000f0410000f841000000000000e8410000f041000000000000e0410000e841000000000000d8410000e041000000000000d0410000d841000000000000c8410000d041000000000000c0410000c841000000000000b8410000c041000000000000b0410000b841000000000000a8410000b041000000000000a0410000a84100000000000098410000a041000000000000904100009841000000000000884100009041000000000000804100008841000000000000704100008041000000000000604100007041000000000000504100006041000000000000404100005041000000000000304100004041000000000000204100003041000000000000204100002041000000000000204100000442000000000000f84100000042000000000000f0410000f841000000000000e8410000f041000000000000e0410000e841000000000000d8410000e041000000000000d0410000d841000000000000c8410000d041000000000000c0410000c841000000000000b8410000c041000000000000b0410000b841000000000000a8410000b041000000000000a0410000a84100000000000098410000a041000000000000904100009841000000000000884100009041000000000000804100008841000000000000704100008041000000000000604100007041000000000000504100006041000000000000404100005041000000000000304100004041000000000000204100003041000000000000204100002041000000000000204100000442000000000000f84100000042000000000000f0410000f841000000000000e8410000f041000000000000e0410000e841000000000000d8410000e041000000000000d0410000d841000000000000c8410000d041000000000000c0410000c841000000000000b8410000c041000000000000b0410000b841000000000000a8410000b041000000000000a0410000a84100000000000098410000a041000000000000904100009841000000000000884100009041000000000000804100008841000000000000704100008041000000000000604100007041000000000000504100006041000000000000404100005041000000000000304100004041000000000000204100003041000000000000204100002041000000000000204100000442000000000000f84100000042000000000000f0410000f841000000000000e8410000f041000000000000e0410000e841000000000000d8410000e041000000000000d0410000d841000000000000c8410000d041000000000000c0410000c841000000000000b8410000c041000000000000b0410000b841000000000000a8410000b041000000000000a0410000a84100000000000098410000a041000000000000904100009841000000000000884100009041000000000000804100008841000000000000704100008041000000000000604100007041000000000000504100006041000000000000404100005041000000000000304100004041000000000000204100003041000000000000204100002041000000000000204100000442000000000000f84100000042000000000000f0410000f841000000000000e8410000f041000000000000e0410000e841000000000000d8410000e041000000000000d0410000d841000000000000c8410000d041000000000000c0410000c841000000000000b8410000c041000000000000b0410000b841000000000000a8410000b041000000000000a0410000a84100000000000098410000a041000000000000904100009841000000000000884100009041000000000000804100008841000000000000704100008041000000000000604100007041000000000000504100006041000000000000404100005041000000000000304100004041000000000000204100003041000000000000204100002041000000000000204100000442000000000000f8410000004200000000000000000000000000000000000000000000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000080bf0000000000000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000504100000000000000000000404100000000000000000000304100000000000000000000204100000000000000000000044200000000000000000000004200000000000000000000f84100000000000000000000f04100000000000000000000e84100000000000000000000e04100000000000000000000d84100000000000000000000d04100000000000000000000c84100000000000000000000c04100000000000000000000b84100000000000000000000b04100000000000000000000a84100000000000000000000a04100000000000000000000984100000000000000000000904100000000000000000000884100000000000000000000804100000000000000000000704100000000000000000000604100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000', '2026-12-31 02:02:00+00');
INSERT INTO public.anomaly_tools VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'yNzO5tAA1XnW9YDa4LZGLE', '{"name":"crm.export","since":499633,"lastUsed":499633,"closed":499632,"isQuiet":false,"paused":0,"latest":{"hour":499633,"calls":1,"cents":0,"marks":0,"limits":{"calls":[],"cents":[]}}}', '\x000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080bf0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000', '2026-12-31 02:02:00+00');
INSERT INTO public.anomaly_tools VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'GrFLN3_peXJ3w2FFv4F2DW', '{"name":"model.ask","since":499633,"lastUsed":499633,"closed":499632,"isQuiet":false,"paused":0,"latest":{"hour":499633,"calls":2,"cents":85,"marks":0,"limits":{"calls":[],"cents":[]}}}', '\x000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080bf0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000', '2026-12-31 02:02:00+00');
INSERT INTO public.anomaly_tools VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'AaXrNoxyFLQh_3zcIlObNu', '{"name":"site.deploy","since":499633,"lastUsed":499633,"closed":499632,"isQuiet":false,"paused":0,"latest":{"hour":499633,"calls":5,"cents":0,"marks":0,"limits":{"calls":[],"cents":[]}}}', '\x000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080bf0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000', '2026-12-31 02:02:00+00');
INSERT INTO public.anomaly_workspaces VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', '{"since":1797465600000,"latest":1798680485117,"watchedSince":1798680484125,"tools":5,"paths":{"firstStepAt":null,"runs":0,"knownInARow":0,"learnedAt":null,"allowance":10}}');
INSERT INTO public.approvals VALUES ('551a1a99-4588-4d85-a704-a004b6348a9b', 1, '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'runner', '{"sha256:2348f998744212575d85959674f9607ab26f67708a917157472832386337c904": "2026-12-31T01:28:04.852771+00:00"}', 'sha256:ecddc2012204dc2a2b43c7003755ca06aa703eda6e9be2b26a5f03452cd208bb', 'pending', 'publishing needs a person', '{"key_id":"4ac2952d-e99d-468c-93b2-ef1a4b6cbec2","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:open","run_id":"open","call_digest":"sha256:ecddc2012204dc2a2b43c7003755ca06aa703eda6e9be2b26a5f03452cd208bb","decision_id":"01a2c9b6-1be0-73ad-bb2f-9d18b590ec43-586a658f05aaf0004958","policy":{"id":"bbcc82b6-a744-4769-8142-ab5acf789545","name":"shop","revision":"b858af68-9bfb-4aea-bfbb-aa14b6d8f72b"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]}}', '{"wait_seconds":3600,"ttl_seconds":600,"reviewers":1,"retries":0}', 'sha256:45017b1418b93782efbe151643c83be738bc6cbca08ae1ca797d356dac668fa9', '[]', '\x014db945af8e706c6a17ee4f7f68e000fa701d3387bc4193cb510a3bdf5c1a6a7cabcf54edd59b6ecc6029402bac223b5cd922ab7e324c1efceaba9accbd3d293864e3afa9ac4de764d3e3b9a844e17a708b8195bb2af89172be930d0f4fce82c6c37e0f500215642e2fb2c07c1e2c', '\x014db945afcb0aa5042f69eb0ed871318dda2b64848c7b627ae5e15b966f4e597ac748bcc1ba9277c26e8fca6ddbff8bfd073f07a6', '2026-12-31 01:28:04.852788+00', '2200-01-01 00:00:00+00');
INSERT INTO public.approvals VALUES ('8d9913c0-6d50-468b-a82a-6171eb5ce39f', 2, '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'runner', '{"sha256:2687f86ed6784b8a5fca36e6c468e12aa44dc3c7e8137e3160d1a95079bdcd02": "2026-12-31T01:28:04.889471+00:00"}', 'sha256:1f3da01e5d94eb25e1e6931e2454698b9964df850d3c42cfd10cdf4f291f8cc9', 'approved', 'as planned', '{"key_id":"4ac2952d-e99d-468c-93b2-ef1a4b6cbec2","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:approved","run_id":"approved","call_digest":"sha256:1f3da01e5d94eb25e1e6931e2454698b9964df850d3c42cfd10cdf4f291f8cc9","decision_id":"01a2c9b6-1c11-7cf1-aa5e-ea75c90b21be-de15e2e2acf45c84771b","policy":{"id":"bbcc82b6-a744-4769-8142-ab5acf789545","name":"shop","revision":"b858af68-9bfb-4aea-bfbb-aa14b6d8f72b"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]}}', '{"wait_seconds":3600,"ttl_seconds":600,"reviewers":1,"retries":0}', 'sha256:45017b1418b93782efbe151643c83be738bc6cbca08ae1ca797d356dac668fa9', '[{"reviewer":{"name":"developer","member_id":"5481bce3-dece-4ed3-9c2d-08a45b31d8a3"},"decision":"approve","reason":"as planned","at":"2026-12-31T01:28:04.937Z"}]', '\x014db945af01cdb310ddda43bbc8d9c9c165ad0d0ca27a74a4f4b0f67fd49174a89c74e6b7d15a39d970a4a60430493f39b502126315afcdf4f7a72543538271a0be35e13c6067db7da95410d5e3f86466d79d1ad84a6201357aca5ecde040f66309901dc6310759744d89d4cb3930198503cfb02e7e08', '\x014db945af2910d186a3f853b3e9e017572b64dfdb75e8f1ab6768ebfdd5c3a11c16d9d9b24f5614254f974015828289b7fae40e8fac41b9d4', '2026-12-31 01:28:04.889486+00', '2200-01-01 00:00:00+00');
INSERT INTO public.approvals VALUES ('f9a204d1-20b7-4d1f-a6ff-e8802336d89e', 3, '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'runner', '{"sha256:2705d83fa7bc32e9d64fba9ace3e0be62e01af4cd2227ed00e538c8d944b75d6": "2026-12-31T01:28:04.916962+00:00"}', 'sha256:7a8a5dc369cf8b00fd3799134d83df4778aa324f5c3a8b6381bf9ceefa37c1cb', 'consumed', 'as planned', '{"key_id":"4ac2952d-e99d-468c-93b2-ef1a4b6cbec2","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:spent","run_id":"spent","call_digest":"sha256:7a8a5dc369cf8b00fd3799134d83df4778aa324f5c3a8b6381bf9ceefa37c1cb","decision_id":"01a2c9b6-1c2d-7061-b9d8-01b0f62d752a-4fae228b96779ebdf1d9","policy":{"id":"bbcc82b6-a744-4769-8142-ab5acf789545","name":"shop","revision":"b858af68-9bfb-4aea-bfbb-aa14b6d8f72b"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]}}', '{"wait_seconds":3600,"ttl_seconds":600,"reviewers":1,"retries":0}', 'sha256:45017b1418b93782efbe151643c83be738bc6cbca08ae1ca797d356dac668fa9', '[{"reviewer":{"name":"developer","member_id":"5481bce3-dece-4ed3-9c2d-08a45b31d8a3"},"decision":"approve","reason":"as planned","at":"2026-12-31T01:28:04.999Z"}]', '\x014db945afa8cfe70a57983f3f719325d8224b60254ff66ad19a96632c09cc49858e5b3af94dac3fd365e663ccc99a4dbe1295417fb7af67c7bef31dab262786272b0d3341f486329f5687003144b5b96c82e07ed94cf6823dd5c205e1399344185eb49bfa22fb9a33f18e0cfbbae97b0a', '\x014db945afb1253cf1c196ba4388c1780085a93737600a9097a4e26f41545212a411718cbc3dbeeff8a56522995e2d835ce19c0dd7f1', '2026-12-31 01:28:04.916977+00', '2200-01-01 00:00:00+00');
INSERT INTO public.chains VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 37, '{"type":"checkpoint","version":1,"purpose":"head","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","seq":37,"hash":"63daa68175c41eb5ccdd149ef311e2b8c30f1e1cf294a4a7be444134c930fa6c","at":"2026-12-31T01:28:05.355Z","public_key":"MCowBQYDK2VwAyEAQUVj/4ZsYfCLowp4Ug3U6BAGsvwqnGbUvtbxfuR5EFQ=","signature":"ZEOsg+ja3+qK5Ld5uCHQmzbqyHILKQ7/+e3UIURxWSSkhz0KGccp8nD4Lk3nxcN+ha+rEVAwfJZ4+oD48xX4DQ=="}', 0, NULL);
INSERT INTO public.checkpoints VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 8, '2026-12-31 01:28:03.628+00', '{"type":"checkpoint","version":1,"purpose":"head","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","seq":8,"hash":"993d886779def89772eb55dccf0f52ae1f8abfc346b30343819e3b5c3b705edc","at":"2026-12-31T01:28:03.628Z","public_key":"MCowBQYDK2VwAyEAQUVj/4ZsYfCLowp4Ug3U6BAGsvwqnGbUvtbxfuR5EFQ=","signature":"lNqkbn7P6fOG9dkWnRKe4haNbiele9ItykSt8VYegyK3G38MSpBNzvEK7nUTTWixInM4ekMyOD0A1uX0GrLSAw=="}', true);
INSERT INTO public.checkpoints VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 19, '2026-12-31 01:28:04.248+00', '{"type":"checkpoint","version":1,"purpose":"head","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","seq":19,"hash":"374ca71d49eb329c8fa65b6cf5a3de68441748314200d6b886ffc120df9df8ae","at":"2026-12-31T01:28:04.248Z","public_key":"MCowBQYDK2VwAyEAQUVj/4ZsYfCLowp4Ug3U6BAGsvwqnGbUvtbxfuR5EFQ=","signature":"0c7uOYYELjdV4/MLZNduPZKnIkY4LfkLvHZaA/Sun9vuY8To1WW6m2qtXlNzlYKKMzE2blmLqEs0lmz9wCc2Ag=="}', true);
INSERT INTO public.checkpoints VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 37, '2026-12-31 01:28:05.355+00', '{"type":"checkpoint","version":1,"purpose":"head","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","seq":37,"hash":"63daa68175c41eb5ccdd149ef311e2b8c30f1e1cf294a4a7be444134c930fa6c","at":"2026-12-31T01:28:05.355Z","public_key":"MCowBQYDK2VwAyEAQUVj/4ZsYfCLowp4Ug3U6BAGsvwqnGbUvtbxfuR5EFQ=","signature":"ZEOsg+ja3+qK5Ld5uCHQmzbqyHILKQ7/+e3UIURxWSSkhz0KGccp8nD4Lk3nxcN+ha+rEVAwfJZ4+oD48xX4DQ=="}', true);
INSERT INTO public.dispatches VALUES ('7e6b5507-cefe-57d1-903e-1f710aa1ce3b', 1, '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'runner', 'first', 'stock.order', NULL, 'sha256:7ecc541fb9fdec4d90ddb4cae62b80f2d563ceb3aac072f409232802e54f0a07', 'succeeded', 'the upstream answered HTTP 200', false, '01a2c9b6-191d-7ae4-93e9-3c0ed6c4d7fa-32fc0045249b97253d83', 1, '\x0162bdf363de943b59fc80fedd386a6e39a3e5fd3f7914fd5293eabc01ae588e7a662943b1b7c7e98a5cb8138568df204d6d7ab1114488dfcadd9605cb6c924a42dcea3d47b3aed5ae51b13f54a9b163d0f2803a7c994ad5', NULL, NULL, NULL, '2e8dc265-c8de-41b7-95c5-0e0c4876789e', '2026-12-31 01:28:04.041569+00', '2026-12-31 01:28:04.196401+00');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 1, 2, '2026-12-31 01:28:03.28+00', '8aaed40736cad8c01533ad198f4f771a5d715bf5381c7aeecad72e6c6d4bc766 {"version":1,"id":"01a2c9b6-15d4-7657-a402-1689e6484adb","type":"change","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:03.280Z","action":"workspace.created","actor":{"kind":"operator","id":null,"name":"operator"},"resource":{"id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","name":"default"},"details":{},"workspace_revision":"209f138e-661c-495e-bfcc-80d674c0276e"}
549fba1c7bc8bd70b1ab860505c7723e481abda3bdd2bc47d8e084dce1a48f01 {"version":1,"id":"01a2c9b6-15e1-7774-89ae-dde1849a09ed","type":"change","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:03.280Z","action":"member.added","actor":{"kind":"operator","id":null,"name":"operator"},"resource":{"id":"0adbf9a1-981a-4367-9509-acb370360f7d","name":"admin"},"details":{"role":"admin"},"workspace_revision":"209f138e-661c-495e-bfcc-80d674c0276e"}', '[null,null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 3, 4, '2026-12-31 01:28:03.368+00', '0a69c4d1b3c934c3872aff60f2be66adf6bab3fb9e64425b43be36e4028aab26 {"version":1,"id":"01a2c9b6-162b-748d-9170-14ed50a3c5fd","type":"change","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:03.368Z","action":"key.created","actor":{"kind":"member","id":"0adbf9a1-981a-4367-9509-acb370360f7d","name":"admin"},"resource":{"id":"4ac2952d-e99d-468c-93b2-ef1a4b6cbec2","name":"runner"},"details":{"subject":"runner","scope":"gateway","firewall_policy_id":null,"rate_limit_per_second":null,"expires_at":null},"workspace_revision":"7c342c91-ab7d-4f3d-a182-a94ff5013b79"}
ec158bceeba2ab56df5fb1f33465db7f24336a33faabf15d64fd1876f373f39d {"version":1,"id":"01a2c9b6-1652-77d9-8aad-0deecb973963","type":"change","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:03.408Z","action":"member.link_issued","actor":{"kind":"member","id":"0adbf9a1-981a-4367-9509-acb370360f7d","name":"admin"},"resource":{"id":"0adbf9a1-981a-4367-9509-acb370360f7d","name":"admin"},"details":{"expires_at":"2026-12-31T01:38:03.406Z"}}', '[null,null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 5, 5, '2026-12-31 01:28:03.479+00', '7b1c4c2615c6ec240da9b52cf78c0cca10b016b533b3fec33d7e2740c96198c5 {"version":1,"id":"01a2c9b6-16a1-773f-9214-a1a2186f3556","type":"change","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:03.479Z","action":"policy.created","actor":{"kind":"member","id":"0adbf9a1-981a-4367-9509-acb370360f7d","name":"admin"},"resource":{"id":"bbcc82b6-a744-4769-8142-ab5acf789545","name":"shop"},"details":{"revision":"c713c177-90d8-4b07-9486-984202d67c33","previous_revision":null,"enabled":true,"is_default":true},"workspace_revision":"3586f620-135d-4272-a15e-b06d224237a1"}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 6, 6, '2026-12-31 01:28:03.535+00', '1e5c3b3a393cff99049e58a264c2bf68623a960e84c16a101a3da7096adb9aef {"version":1,"id":"01a2c9b6-16e5-76f9-b7e2-0a770c7063a0","type":"change","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:03.535Z","action":"policy.updated","actor":{"kind":"member","id":"0adbf9a1-981a-4367-9509-acb370360f7d","name":"admin"},"resource":{"id":"bbcc82b6-a744-4769-8142-ab5acf789545","name":"shop"},"details":{"revision":"b858af68-9bfb-4aea-bfbb-aa14b6d8f72b","previous_revision":"c713c177-90d8-4b07-9486-984202d67c33","enabled":true,"is_default":true},"workspace_revision":"7000d2c5-62b6-4dd6-a71f-f840e9f3f621"}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 7, 8, '2026-12-31 01:28:03.581+00', 'dabfa65b7062cd6507f1dbdb796d8e411356f49952a6da16cdbbfc83aeb84497 {"version":1,"id":"01a2c9b6-1702-709e-b9d1-9a5179899ff3","type":"change","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:03.581Z","action":"policy.created","actor":{"kind":"member","id":"0adbf9a1-981a-4367-9509-acb370360f7d","name":"admin"},"resource":{"id":"d42e30b6-0a23-4948-ab31-01640b1846f7","name":"trial"},"details":{"revision":"5b9e170d-cb5c-4821-96e1-d53b2b557bce","previous_revision":null,"enabled":true,"is_default":false},"workspace_revision":"61da8760-2296-4ea1-8193-1821453389ee"}
993d886779def89772eb55dccf0f52ae1f8abfc346b30343819e3b5c3b705edc {"version":1,"id":"01a2c9b6-171f-7099-a7ca-61e50d0637ad","type":"change","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:03.613Z","action":"key.created","actor":{"kind":"member","id":"0adbf9a1-981a-4367-9509-acb370360f7d","name":"admin"},"resource":{"id":"79d9739a-7da2-4b03-9459-2f28cef36c74","name":"trial"},"details":{"subject":"trial","scope":"gateway","firewall_policy_id":"d42e30b6-0a23-4948-ab31-01640b1846f7","rate_limit_per_second":null,"expires_at":null},"workspace_revision":"27e612ad-2728-4ce1-a706-97f10fd7f27b"}', '[null,null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 9, 11, '2026-12-31 01:28:03.643+00', 'c39067b852413a7cee9b3342f1147086eccb92d1a39cee689eccb0298aa737e5 {"version":1,"id":"01a2c9b6-173c-7045-99e9-ea607484fdd8","type":"change","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:03.643Z","action":"key.created","actor":{"kind":"member","id":"0adbf9a1-981a-4367-9509-acb370360f7d","name":"admin"},"resource":{"id":"eec5932a-000b-4b30-aceb-1836b10657e9","name":"watcher"},"details":{"subject":"watcher","scope":"watch","firewall_policy_id":null,"rate_limit_per_second":null,"expires_at":null},"workspace_revision":"f7b2837a-7a28-4679-918b-86235b2bbe59"}
7923f3e06505c7cecff1e3a13738686fbaa65e61f488fd70f6537960241c70c0 {"version":1,"id":"01a2c9b6-174d-776e-a22e-16dc712f0952","type":"change","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:03.659Z","action":"key.created","actor":{"kind":"member","id":"0adbf9a1-981a-4367-9509-acb370360f7d","name":"admin"},"resource":{"id":"1aba1017-9220-431c-bc11-f819dbcd402c","name":"halted"},"details":{"subject":"halted","scope":"gateway","firewall_policy_id":null,"rate_limit_per_second":null,"expires_at":null},"workspace_revision":"55d386be-c352-40b2-a95d-d0896a4b02fb"}
56d016955eb99c4a6fa49a839c72750736d0907538b67d3e6b7b5cfad55cf701 {"version":1,"id":"01a2c9b6-175d-7686-afba-c49badfc21ec","type":"change","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:03.676Z","action":"key.created","actor":{"kind":"member","id":"0adbf9a1-981a-4367-9509-acb370360f7d","name":"admin"},"resource":{"id":"8d2cf2b6-00fc-47e7-92db-1539b303217b","name":"revoked"},"details":{"subject":"revoked","scope":"gateway","firewall_policy_id":null,"rate_limit_per_second":null,"expires_at":null},"workspace_revision":"090e82ec-d9ee-467d-8624-1625c354e45a"}', '[null,null,null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 12, 15, '2026-12-31 01:28:03.69+00', '0b767bccbb4a44ca81163d2f65f5e1ee56687826c17a81b243e643672b8ecd10 {"version":1,"id":"01a2c9b6-176d-731a-b056-dce265595c64","type":"change","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:03.690Z","action":"key.revoked","actor":{"kind":"member","id":"0adbf9a1-981a-4367-9509-acb370360f7d","name":"admin"},"resource":{"id":"8d2cf2b6-00fc-47e7-92db-1539b303217b","name":"revoked"},"details":{"previous_policy_id":null},"workspace_revision":"81221466-e22c-4bb9-b284-c2deeee7fa7d"}
3a1939f6cf3080a79a1b42898326b36479f782fd7c172af7a1cf450edb815d5b {"version":1,"id":"01a2c9b6-1788-76fb-bfbe-96a42a25d56b","type":"change","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:03.716Z","action":"halt.created","actor":{"kind":"member","id":"0adbf9a1-981a-4367-9509-acb370360f7d","name":"admin"},"resource":{"id":"e3c83460-a9d2-4039-9098-3ed617800dd3","name":"subject halted"},"details":{"scope":"subject","value":"halted","reason":"a drill"},"workspace_revision":"bf3e6ccb-0c52-45a8-aab7-d7bfd45f23f5"}
3fa984b26350db3d2303023d7fa7dd65185261362dfc7cfea9c49e4cd9f57652 {"version":1,"id":"01a2c9b6-17a6-72f9-ad5a-26a782257d60","type":"change","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:03.747Z","action":"member.added","actor":{"kind":"member","id":"0adbf9a1-981a-4367-9509-acb370360f7d","name":"admin"},"resource":{"id":"5481bce3-dece-4ed3-9c2d-08a45b31d8a3","name":"developer"},"details":{"role":"developer"},"workspace_revision":"b041c63f-9566-40e4-abf7-cf0ec935a69b"}
c0a98d8fddba522cdbbac916efcfeaf33404a8fe38cf8eef8a71cd8ad568a49b {"version":1,"id":"01a2c9b6-17b3-72cf-bf3a-b07cf885cad2","type":"change","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:03.760Z","action":"member.added","actor":{"kind":"member","id":"0adbf9a1-981a-4367-9509-acb370360f7d","name":"admin"},"resource":{"id":"ec5aa63e-e098-4bba-ab79-2fb32b8e2102","name":"viewer"},"details":{"role":"viewer"},"workspace_revision":"5914431c-8a32-4f3f-adf4-cadaa658cf21"}', '[null,null,null,null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 16, 16, '2026-12-31 01:28:03.781+00', 'c04f38d9fe62c5ea2518262c1f3cf2f1432cd9abac9b8ac38cdd464f2a134979 {"version":1,"id":"01a2c9b6-17cb-7416-aeab-76a36e4d7284","type":"change","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:03.781Z","action":"settings.updated","actor":{"kind":"member","id":"0adbf9a1-981a-4367-9509-acb370360f7d","name":"admin"},"resource":{"id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","name":"settings"},"details":{"time_zone":"Europe/Berlin"},"workspace_revision":"8d9c8caf-c3bd-4f5a-9b9b-53b5dd0494d4"}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 17, 17, '2026-12-31 01:28:03.891+00', '353dabac37af3431f55dc959db44be6690ea1e4342e953825e4cd8e67d76e104 {"version":1,"id":"01a2c9b6-1839-70ec-a580-94734783c596","type":"change","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:03.891Z","action":"action.created","actor":{"kind":"member","id":"0adbf9a1-981a-4367-9509-acb370360f7d","name":"admin"},"resource":{"id":"92b83004-b73f-4705-a591-509ec35f9f0b","name":"stock.order"},"details":{"method":"POST","url":"http://127.0.0.1:7419/orders","idempotent":false,"auth_mode":"bearer","allow_private":true,"enabled":true},"workspace_revision":"f43a3659-7ad0-4353-a35c-298f82bf96dd"}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 18, 18, '2026-12-31 01:28:04.125+00', '9451c9dd13ce0f5820d85efce0ee0341eff87a6ad8c30c8f4adc8634d273fe94 {"version":1,"id":"01a2c9b6-191d-7ae4-93e9-3c0ed6c4d7fa","type":"decision","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:04.125Z","key_id":"4ac2952d-e99d-468c-93b2-ef1a4b6cbec2","subject":"runner","tool_name":"stock.order","stage":"mcp","operation_id":"first","arguments_digest":"sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a","arguments":{},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c9b6-191d-7ae4-93e9-3c0ed6c4d7fa-32fc0045249b97253d83","allowed":true,"verdict":"allow","reason_code":"rule","reason":"stock","policy":{"id":"bbcc82b6-a744-4769-8142-ab5acf789545","name":"shop","revision":"b858af68-9bfb-4aea-bfbb-aa14b6d8f72b"},"rule":{"id":12,"label":"stock"},"effects":[],"risk":{"score":0,"factors":[]},"operation":{"id":"first","state":"running","runs":1,"decision_id":"01a2c9b6-191d-7ae4-93e9-3c0ed6c4d7fa-32fc0045249b97253d83","result":null},"explanation":{"matched":["tool_name_glob \"stock.*\"","subject_glob \"runner\""],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"},{"rule":"publishing needs a person","condition":"target_glob \"site:*\""},{"rule":"not inside","condition":"egress {\"deny\":[\"10.0.0.0/8\",\"*.corp.example\"]}"},{"rule":"tests","condition":"command_glob \"npm test *\""}],"passed_over_count":5},"gap":false,"workspace_revision":"f43a3659-7ad0-4353-a35c-298f82bf96dd"}', '[["d","01a2c9b6-191d-7ae4-93e9-3c0ed6c4d7fa",1798680484125,0,null,null,"stock.order","mcp","allow","runner","4ac2952d-e99d-468c-93b2-ef1a4b6cbec2",null]]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 19, 19, '2026-12-31 01:28:04.222+00', '374ca71d49eb329c8fa65b6cf5a3de68441748314200d6b886ffc120df9df8ae {"version":1,"id":"44b19755-7359-5149-9768-7a5a982f9d63","type":"outcome","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:04.222Z","key_id":"4ac2952d-e99d-468c-93b2-ef1a4b6cbec2","subject":"runner","outcome":"ok","duration_ms":46,"decision_id":"01a2c9b6-191d-7ae4-93e9-3c0ed6c4d7fa-32fc0045249b97253d83"}', '[["o","01a2c9b6-191d-7ae4-93e9-3c0ed6c4d7fa",1798680484222,null,0]]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 20, 20, '2026-12-31 01:28:04.759+00', '365e3c580a36558d4b4dfa15cd0c374c6e4f9abbe9f85e3bd898e88fea9288c7 {"version":1,"id":"01a2c9b6-1b9e-712e-ab4b-35598e3c56c8","type":"change","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:04.759Z","action":"skill.registered","actor":{"kind":"member","id":"0adbf9a1-981a-4367-9509-acb370360f7d","name":"admin"},"resource":{"id":"641722aa-247b-41f3-8655-7a874a3fc1f9","name":"tickets"},"details":{"mode":"allow","score":2,"band":"low","digest":"sha256:446afce71f69652636000c4d87a0614687f0e6cda17925c00372d75e87700407"},"workspace_revision":"0f823e56-fd13-4cd9-a6f8-426b7460d9f9"}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 21, 21, '2026-12-31 01:28:04.782+00', '6323692021e54c42893f754beeff5456a1a16b0d4efa4babdba7cf26b94c5567 {"version":1,"id":"01a2c9b6-1bb3-7689-bd75-4de7c7b11205","type":"change","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:04.782Z","action":"skill.mode_set","actor":{"kind":"member","id":"0adbf9a1-981a-4367-9509-acb370360f7d","name":"admin"},"resource":{"id":"641722aa-247b-41f3-8655-7a874a3fc1f9","name":"tickets"},"details":{"mode":"block","was":"allow"},"workspace_revision":"38efb50f-1cd4-4d61-9598-cbac0643338d"}', '[null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 22, 23, '2026-12-31 01:28:04.832+00', '0789e4f9899eb9c78f4940e71ac3b2db390e9187b6e293a8a7f940526470f048 {"version":1,"id":"01a2c9b6-1be0-73ad-bb2f-9d18b590ec43","type":"decision","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:04.832Z","key_id":"4ac2952d-e99d-468c-93b2-ef1a4b6cbec2","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:open","target_is_declared":true,"run_id":"open","approval_id":"551a1a99-4588-4d85-a704-a004b6348a9b","arguments_digest":"sha256:d14c03b349d1aeb187e0e34d6d7494690a08b985f45ea59e05ad6b5339f3594c","arguments":{"site":"site:open"},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c9b6-1be0-73ad-bb2f-9d18b590ec43-586a658f05aaf0004958","allowed":false,"verdict":"pending_approval","reason_code":"approval_required","reason":"publishing needs a person","policy":{"id":"bbcc82b6-a744-4769-8142-ab5acf789545","name":"shop","revision":"b858af68-9bfb-4aea-bfbb-aa14b6d8f72b"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]},"approval":{"id":"551a1a99-4588-4d85-a704-a004b6348a9b","state":"pending","expires_at":"2026-12-31T02:28:04.853Z"},"explanation":{"matched":["tool_name_glob \"*\"","target_glob \"site:*\"","effects [\"publish\"]"],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"}],"passed_over_count":2},"gap":false,"workspace_revision":"38efb50f-1cd4-4d61-9598-cbac0643338d"}
4ceef718d02eaa3ec0d197f2bc8b21a5046370fd8ee7a2bbb035b1fa3ff4f80d {"version":1,"id":"01a2c9b6-1bf6-71bb-a74f-95212268674d","type":"approval","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:04.853Z","approval_id":"551a1a99-4588-4d85-a704-a004b6348a9b","state":"pending","reason":"publishing needs a person","expires_at":"2026-12-31T02:28:04.853Z","reviewers":1,"approved_by":[],"key_id":"4ac2952d-e99d-468c-93b2-ef1a4b6cbec2","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:open","run_id":"open","call_digest":"sha256:ecddc2012204dc2a2b43c7003755ca06aa703eda6e9be2b26a5f03452cd208bb","decision_id":"01a2c9b6-1be0-73ad-bb2f-9d18b590ec43-586a658f05aaf0004958","policy":{"id":"bbcc82b6-a744-4769-8142-ab5acf789545","name":"shop","revision":"b858af68-9bfb-4aea-bfbb-aa14b6d8f72b"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]}}', '[["d","01a2c9b6-1be0-73ad-bb2f-9d18b590ec43",1798680484832,0,"open",null,"site.deploy","mcp","pending_approval","runner","4ac2952d-e99d-468c-93b2-ef1a4b6cbec2",null],null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 24, 27, '2026-12-31 01:28:04.889+00', '3f725df4b67fc0222fc875052f8127d5cd75c28c17af17ef7f323b2f8e765cb7 {"version":1,"id":"01a2c9b6-1c1a-73c8-89e6-bdf792ec7747","type":"approval","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:04.889Z","approval_id":"8d9913c0-6d50-468b-a82a-6171eb5ce39f","state":"pending","reason":"publishing needs a person","expires_at":"2026-12-31T02:28:04.889Z","reviewers":1,"approved_by":[],"key_id":"4ac2952d-e99d-468c-93b2-ef1a4b6cbec2","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:approved","run_id":"approved","call_digest":"sha256:1f3da01e5d94eb25e1e6931e2454698b9964df850d3c42cfd10cdf4f291f8cc9","decision_id":"01a2c9b6-1c11-7cf1-aa5e-ea75c90b21be-de15e2e2acf45c84771b","policy":{"id":"bbcc82b6-a744-4769-8142-ab5acf789545","name":"shop","revision":"b858af68-9bfb-4aea-bfbb-aa14b6d8f72b"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]}}
87b2b1797d4cbee7f226caf6675cb034c7f185967dde46ef4dd546e393d414ab {"version":1,"id":"01a2c9b6-1c11-7cf1-aa5e-ea75c90b21be","type":"decision","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:04.881Z","key_id":"4ac2952d-e99d-468c-93b2-ef1a4b6cbec2","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:approved","target_is_declared":true,"run_id":"approved","approval_id":"8d9913c0-6d50-468b-a82a-6171eb5ce39f","arguments_digest":"sha256:b4a2a03c04cc4f4904fdbe841ff96d317fdc63219dfa0b6afa1d10292cf6b06c","arguments":{"site":"site:approved"},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c9b6-1c11-7cf1-aa5e-ea75c90b21be-de15e2e2acf45c84771b","allowed":false,"verdict":"pending_approval","reason_code":"approval_required","reason":"publishing needs a person","policy":{"id":"bbcc82b6-a744-4769-8142-ab5acf789545","name":"shop","revision":"b858af68-9bfb-4aea-bfbb-aa14b6d8f72b"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]},"approval":{"id":"8d9913c0-6d50-468b-a82a-6171eb5ce39f","state":"pending","expires_at":"2026-12-31T02:28:04.889Z"},"explanation":{"matched":["tool_name_glob \"*\"","target_glob \"site:*\"","effects [\"publish\"]"],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"}],"passed_over_count":2},"gap":false,"workspace_revision":"38efb50f-1cd4-4d61-9598-cbac0643338d"}
dc014ac0530d8917876548c9a406d89d67322e0ebe51f519f128873dc9658907 {"version":1,"id":"01a2c9b6-1c2d-7061-b9d8-01b0f62d752a","type":"decision","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:04.909Z","key_id":"4ac2952d-e99d-468c-93b2-ef1a4b6cbec2","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:spent","target_is_declared":true,"run_id":"spent","approval_id":"f9a204d1-20b7-4d1f-a6ff-e8802336d89e","arguments_digest":"sha256:4b0889f53697a0ca9b05806e2c7b75b20a2674f55e404faff0ed963397b359f8","arguments":{"site":"site:spent"},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c9b6-1c2d-7061-b9d8-01b0f62d752a-4fae228b96779ebdf1d9","allowed":false,"verdict":"pending_approval","reason_code":"approval_required","reason":"publishing needs a person","policy":{"id":"bbcc82b6-a744-4769-8142-ab5acf789545","name":"shop","revision":"b858af68-9bfb-4aea-bfbb-aa14b6d8f72b"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]},"approval":{"id":"f9a204d1-20b7-4d1f-a6ff-e8802336d89e","state":"pending","expires_at":"2026-12-31T02:28:04.917Z"},"explanation":{"matched":["tool_name_glob \"*\"","target_glob \"site:*\"","effects [\"publish\"]"],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"}],"passed_over_count":2},"gap":false,"workspace_revision":"38efb50f-1cd4-4d61-9598-cbac0643338d"}
4db44f32dfc976517eeeccf98173604343a1439a9d9da0dc3a686f8c19b454aa {"version":1,"id":"01a2c9b6-1c35-70fd-b873-c0285d3d7292","type":"approval","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:04.917Z","approval_id":"f9a204d1-20b7-4d1f-a6ff-e8802336d89e","state":"pending","reason":"publishing needs a person","expires_at":"2026-12-31T02:28:04.917Z","reviewers":1,"approved_by":[],"key_id":"4ac2952d-e99d-468c-93b2-ef1a4b6cbec2","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:spent","run_id":"spent","call_digest":"sha256:7a8a5dc369cf8b00fd3799134d83df4778aa324f5c3a8b6381bf9ceefa37c1cb","decision_id":"01a2c9b6-1c2d-7061-b9d8-01b0f62d752a-4fae228b96779ebdf1d9","policy":{"id":"bbcc82b6-a744-4769-8142-ab5acf789545","name":"shop","revision":"b858af68-9bfb-4aea-bfbb-aa14b6d8f72b"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]}}', '[null,["d","01a2c9b6-1c11-7cf1-aa5e-ea75c90b21be",1798680484881,0,"approved",null,"site.deploy","mcp","pending_approval","runner","4ac2952d-e99d-468c-93b2-ef1a4b6cbec2",null],["d","01a2c9b6-1c2d-7061-b9d8-01b0f62d752a",1798680484909,0,"spent",null,"site.deploy","mcp","pending_approval","runner","4ac2952d-e99d-468c-93b2-ef1a4b6cbec2",null],null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 28, 29, '2026-12-31 01:28:04.942+00', '5e6e58840f25a50a215e646c93d124b1de6ddbcef5fc224cfa6bc254598bd253 {"version":1,"id":"01a2c9b6-1c4f-769c-ac56-9dccf4696a64","type":"approval","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:04.942Z","approval_id":"8d9913c0-6d50-468b-a82a-6171eb5ce39f","state":"approved","reason":"as planned","expires_at":"2026-12-31T01:38:04.942Z","reviewers":1,"approved_by":["developer"],"key_id":"4ac2952d-e99d-468c-93b2-ef1a4b6cbec2","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:approved","run_id":"approved","call_digest":"sha256:1f3da01e5d94eb25e1e6931e2454698b9964df850d3c42cfd10cdf4f291f8cc9","decision_id":"01a2c9b6-1c11-7cf1-aa5e-ea75c90b21be-de15e2e2acf45c84771b","policy":{"id":"bbcc82b6-a744-4769-8142-ab5acf789545","name":"shop","revision":"b858af68-9bfb-4aea-bfbb-aa14b6d8f72b"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]},"reviewer":{"name":"developer","member_id":"5481bce3-dece-4ed3-9c2d-08a45b31d8a3"}}
7d982f151fcec4315639c69c9a4e2af81fe517f57ded5757751975dffa37c236 {"version":1,"id":"01a2c9b6-1c8b-75df-8095-069671029bc9","type":"approval","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:05.003Z","approval_id":"f9a204d1-20b7-4d1f-a6ff-e8802336d89e","state":"approved","reason":"as planned","expires_at":"2026-12-31T01:38:05.003Z","reviewers":1,"approved_by":["developer"],"key_id":"4ac2952d-e99d-468c-93b2-ef1a4b6cbec2","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:spent","run_id":"spent","call_digest":"sha256:7a8a5dc369cf8b00fd3799134d83df4778aa324f5c3a8b6381bf9ceefa37c1cb","decision_id":"01a2c9b6-1c2d-7061-b9d8-01b0f62d752a-4fae228b96779ebdf1d9","policy":{"id":"bbcc82b6-a744-4769-8142-ab5acf789545","name":"shop","revision":"b858af68-9bfb-4aea-bfbb-aa14b6d8f72b"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]},"reviewer":{"name":"developer","member_id":"5481bce3-dece-4ed3-9c2d-08a45b31d8a3"}}', '[null,null]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 30, 33, '2026-12-31 01:28:05.039+00', 'cce5066967525ea6df73a4a1b83bc4ea8da93b763aea399a49ef02af90cf4f9e {"version":1,"id":"01a2c9b6-1cb0-771c-828f-2feb27786981","type":"approval","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:05.039Z","approval_id":"f9a204d1-20b7-4d1f-a6ff-e8802336d89e","state":"consumed","reason":"as planned","expires_at":"2026-12-31T01:38:05.003Z","reviewers":1,"approved_by":["developer"],"key_id":"4ac2952d-e99d-468c-93b2-ef1a4b6cbec2","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:spent","run_id":"spent","call_digest":"sha256:7a8a5dc369cf8b00fd3799134d83df4778aa324f5c3a8b6381bf9ceefa37c1cb","decision_id":"01a2c9b6-1ca2-7dc6-9b8f-09bfa7ba00ff-91fa3f2010abea2995ba","policy":{"id":"bbcc82b6-a744-4769-8142-ab5acf789545","name":"shop","revision":"b858af68-9bfb-4aea-bfbb-aa14b6d8f72b"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]}}
13949f36a1723c7aed8afcfb32b636dac74184f49f42029673c43f5b32038456 {"version":1,"id":"01a2c9b6-1ca2-7dc6-9b8f-09bfa7ba00ff","type":"decision","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:05.026Z","key_id":"4ac2952d-e99d-468c-93b2-ef1a4b6cbec2","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:spent","target_is_declared":true,"run_id":"spent","approval_id":"f9a204d1-20b7-4d1f-a6ff-e8802336d89e","arguments_digest":"sha256:4b0889f53697a0ca9b05806e2c7b75b20a2674f55e404faff0ed963397b359f8","arguments":{"site":"site:spent"},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c9b6-1ca2-7dc6-9b8f-09bfa7ba00ff-91fa3f2010abea2995ba","allowed":true,"verdict":"allow","reason_code":"approved","reason":"approved: as planned","policy":{"id":"bbcc82b6-a744-4769-8142-ab5acf789545","name":"shop","revision":"b858af68-9bfb-4aea-bfbb-aa14b6d8f72b"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]},"approval":{"id":"f9a204d1-20b7-4d1f-a6ff-e8802336d89e","state":"consumed","expires_at":"2026-12-31T01:38:05.003Z"},"explanation":{"matched":["tool_name_glob \"*\"","target_glob \"site:*\"","effects [\"publish\"]"],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"}],"passed_over_count":2},"gap":false,"workspace_revision":"38efb50f-1cd4-4d61-9598-cbac0643338d"}
69ca4408cb42f6bf82e67c62c5f2debe0ac87775baa2970505e6a73842fadf1e {"version":1,"id":"01a2c9b6-1cc8-7965-9c29-f3470999d8fd","type":"decision","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:05.064Z","key_id":"4ac2952d-e99d-468c-93b2-ef1a4b6cbec2","subject":"runner","tool_name":"site.deploy","stage":"mcp","target":"site:spent","target_is_declared":true,"run_id":"spent","approval_id":"f9a204d1-20b7-4d1f-a6ff-e8802336d89e","arguments_digest":"sha256:4b0889f53697a0ca9b05806e2c7b75b20a2674f55e404faff0ed963397b359f8","arguments":{"site":"site:spent"},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c9b6-1cc8-7965-9c29-f3470999d8fd-b1734dd229b2c3c4814f","allowed":false,"verdict":"deny","reason_code":"approval_replayed","reason":"the approval was already used","policy":{"id":"bbcc82b6-a744-4769-8142-ab5acf789545","name":"shop","revision":"b858af68-9bfb-4aea-bfbb-aa14b6d8f72b"},"rule":{"id":5,"label":"publishing needs a person"},"effects":["publish"],"risk":{"score":40,"factors":["publish"]},"approval":{"id":"f9a204d1-20b7-4d1f-a6ff-e8802336d89e","state":"consumed","expires_at":"2026-12-31T01:38:05.003Z"},"explanation":{"matched":["tool_name_glob \"*\"","target_glob \"site:*\"","effects [\"publish\"]"],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"}],"passed_over_count":2},"gap":false,"workspace_revision":"38efb50f-1cd4-4d61-9598-cbac0643338d"}
786667262494a5318caaf369d30c8b514b494081d55e3b992d1696f03ddd6744 {"version":1,"id":"01a2c9b6-1ce1-7b8b-a47b-ccdc6f9935f9","type":"decision","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:05.089Z","key_id":"4ac2952d-e99d-468c-93b2-ef1a4b6cbec2","subject":"runner","tool_name":"crm.export","stage":"mcp","run_id":"exported","arguments_digest":"sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a","arguments":{},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c9b6-1ce1-7b8b-a47b-ccdc6f9935f9-d86d9fffd87f34817329","allowed":true,"verdict":"audit","reason_code":"rule","reason":"exports","policy":{"id":"bbcc82b6-a744-4769-8142-ab5acf789545","name":"shop","revision":"b858af68-9bfb-4aea-bfbb-aa14b6d8f72b"},"rule":{"id":10,"label":"exports"},"effects":[],"risk":{"score":0,"factors":[]},"explanation":{"matched":["tool_name_glob \"crm.export\""],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"},{"rule":"publishing needs a person","condition":"target_glob \"site:*\""},{"rule":"not inside","condition":"egress {\"deny\":[\"10.0.0.0/8\",\"*.corp.example\"]}"},{"rule":"tests","condition":"command_glob \"npm test *\""}],"passed_over_count":5},"gap":false,"workspace_revision":"38efb50f-1cd4-4d61-9598-cbac0643338d"}', '[null,["d","01a2c9b6-1ca2-7dc6-9b8f-09bfa7ba00ff",1798680485026,0,"spent",null,"site.deploy","mcp","allow","runner","4ac2952d-e99d-468c-93b2-ef1a4b6cbec2",null],["d","01a2c9b6-1cc8-7965-9c29-f3470999d8fd",1798680485064,0,"spent",null,"site.deploy","mcp","deny","runner","4ac2952d-e99d-468c-93b2-ef1a4b6cbec2",null],["d","01a2c9b6-1ce1-7b8b-a47b-ccdc6f9935f9",1798680485089,0,"exported",null,"crm.export","mcp","audit","runner","4ac2952d-e99d-468c-93b2-ef1a4b6cbec2",null]]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 34, 36, '2026-12-31 01:28:05.105+00', 'c88f9fc1cb0e9fbd07771f9a45e06d6a83259bfbb8b872b08b1dbce8b93f3a3d {"version":1,"id":"01a2c9b6-1cf1-7198-87cc-50c1fb4f646d","type":"decision","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:05.105Z","key_id":"4ac2952d-e99d-468c-93b2-ef1a4b6cbec2","subject":"runner","tool_name":"model.ask","stage":"mcp","cost_cents":40,"stated_cost_cents":null,"run_id":"spending","arguments_digest":"sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a","arguments":{},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c9b6-1cf1-7198-87cc-50c1fb4f646d-fc66aaf06de3c51a4567","allowed":true,"verdict":"allow","reason_code":"rule","reason":"models","policy":{"id":"bbcc82b6-a744-4769-8142-ab5acf789545","name":"shop","revision":"b858af68-9bfb-4aea-bfbb-aa14b6d8f72b"},"rule":{"id":11,"label":"models"},"effects":[],"risk":{"score":0,"factors":[]},"explanation":{"matched":["tool_name_glob \"model.ask\"","stage mcp"],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"},{"rule":"publishing needs a person","condition":"target_glob \"site:*\""},{"rule":"not inside","condition":"egress {\"deny\":[\"10.0.0.0/8\",\"*.corp.example\"]}"},{"rule":"tests","condition":"command_glob \"npm test *\""}],"passed_over_count":5},"gap":false,"workspace_revision":"38efb50f-1cd4-4d61-9598-cbac0643338d"}
527a6ac809abb40fc245ab8eea825f6692488045aa6c113cd0860e0ee1950212 {"version":1,"id":"01a2c9b6-1cfd-7488-9085-b3337d62daf7","type":"decision","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:05.117Z","key_id":"4ac2952d-e99d-468c-93b2-ef1a4b6cbec2","subject":"runner","tool_name":"model.ask","stage":"mcp","cost_cents":40,"stated_cost_cents":null,"run_id":"spending","arguments_digest":"sha256:44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a","arguments":{},"arguments_redacted":false,"arguments_truncated":false,"decision_id":"01a2c9b6-1cfd-7488-9085-b3337d62daf7-b7e2d94c1046474b529e","allowed":true,"verdict":"allow","reason_code":"rule","reason":"models","policy":{"id":"bbcc82b6-a744-4769-8142-ab5acf789545","name":"shop","revision":"b858af68-9bfb-4aea-bfbb-aa14b6d8f72b"},"rule":{"id":11,"label":"models"},"effects":[],"risk":{"score":0,"factors":[]},"explanation":{"matched":["tool_name_glob \"model.ask\"","stage mcp"],"doubts":[],"passed_over":[{"rule":"nothing destructive","condition":"effects [\"destroy\",\"opaque\"]"},{"rule":"no mail after an export","condition":"sequence {\"window_seconds\":0,\"steps\":[{\"tool_name_glob\":\"crm.export\",\"min_count\":1},{\"tool_name_glob\":\"mail.send\",\"min_count\":1}]}"},{"rule":"publishing needs a person","condition":"target_glob \"site:*\""},{"rule":"not inside","condition":"egress {\"deny\":[\"10.0.0.0/8\",\"*.corp.example\"]}"},{"rule":"tests","condition":"command_glob \"npm test *\""}],"passed_over_count":5},"gap":false,"workspace_revision":"38efb50f-1cd4-4d61-9598-cbac0643338d"}
ca49f4766bc4c1216b8d2604635cb51b822ac25642dd0b2f98ab928ccc6717e1 {"version":1,"id":"4455e6aa-6468-510d-beb7-5cfd36162ba3","type":"outcome","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:05.132Z","key_id":"4ac2952d-e99d-468c-93b2-ef1a4b6cbec2","subject":"runner","outcome":"ok","cost_cents":45,"decision_id":"01a2c9b6-1cfd-7488-9085-b3337d62daf7-b7e2d94c1046474b529e"}', '[["d","01a2c9b6-1cf1-7198-87cc-50c1fb4f646d",1798680485105,40,"spending",null,"model.ask","mcp","allow","runner","4ac2952d-e99d-468c-93b2-ef1a4b6cbec2",null],["d","01a2c9b6-1cfd-7488-9085-b3337d62daf7",1798680485117,40,"spending",null,"model.ask","mcp","allow","runner","4ac2952d-e99d-468c-93b2-ef1a4b6cbec2",null],["o","01a2c9b6-1cfd-7488-9085-b3337d62daf7",1798680485132,45,0]]');
INSERT INTO public.event_blocks_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 37, 37, '2026-12-31 01:28:05.272+00', '63daa68175c41eb5ccdd149ef311e2b8c30f1e1cf294a4a7be444134c930fa6c {"version":1,"id":"01a2c9b6-1d98-70cc-82df-75eab0839da4","type":"change","workspace_id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","at":"2026-12-31T01:28:05.272Z","action":"baselines.imported","actor":{"kind":"member","id":"0adbf9a1-981a-4367-9509-acb370360f7d","name":"admin"},"resource":{"id":"9c436ca8-d44d-4744-a60e-ffde4fb8e94d","name":"baselines"},"details":{"tools":1,"from":"2026-12-17T00:00:00.000Z","to":"2026-12-30T23:00:00.000Z","too_old":0}}', '[null]');
INSERT INTO public.event_spans VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 0, '2026-12-28', 1, 37, '2026-12-31 01:28:03.28+00', '2026-12-31 01:28:05.272+00');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 8803119117845, 1, 2, '\x95b73b4a00010000c7be946500010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 263883870174752, 1, 2, '\x4057fe20000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 8803119117846, 3, 4, '\x69f728c7000100007cc111e800010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 263883870174752, 3, 4, '\x4057fe20000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 8803119117846, 5, 5, '\x5d63999e00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 263883870174752, 5, 5, '\x4057fe2000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 8803119117846, 6, 6, '\x7eed36f900010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 263883870174752, 6, 6, '\x4057fe2000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 8803119117847, 7, 8, '\x6edfb76000010000faef65e400010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 263883870174752, 7, 8, '\x4057fe20000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 8803119117847, 9, 11, '\x77f07072000100007ba0cf87000100014263111d00010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 263883870174752, 9, 11, '\x4057fe200003000000010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 8803119117847, 12, 15, '\xc9805a570001000060b8a97a00010001ac3989e1000100029f72102e00010003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 263883870174752, 12, 15, '\x4057fe2000040000000100020003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 8803119117847, 16, 16, '\x4f98e23c00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 263883870174752, 16, 16, '\x4057fe2000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 8803119117848, 17, 17, '\x552dfce100010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 263883870174752, 17, 17, '\x4057fe2000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 8803119117849, 18, 18, '\x7f52bb0c00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 158332514423053, 18, 18, '\xa947510d00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 175923122296416, 18, 18, '\x4b36566000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 193518226869054, 18, 18, '\xf92b8b3e00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 211107421138124, 18, 18, '\x46d8accc00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 228700537307368, 18, 18, '\x7e4940e800010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 246293315962937, 18, 18, '\xa19bc83900010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 263885016579656, 18, 18, '\x84acbe4800010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 2600532816, 19, 19, '\x9b00fb5000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 26395305162265, 19, 19, '\x7f52bb0c00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 193518226869054, 19, 19, '\xf92b8b3e00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 263883608321474, 19, 19, '\x30bc6dc200010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 8803119117851, 20, 20, '\xe5c44e2700010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 263883870174752, 20, 20, '\x4057fe2000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 8803119117851, 21, 21, '\xc766730c00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 263883870174752, 21, 21, '\x4057fe2000010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 8803119117851, 22, 23, '\xf67fad27000100008e7f4d1300010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 26395305162267, 22, 23, '\xf67fad2700010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 35186757138828, 22, 23, '\x8e28f98c000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 87963689059236, 22, 23, '\xa47083a4000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 158332502035770, 22, 23, '\xa88a4d3a000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 175925336203738, 22, 23, '\xcf2be1da000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 193518226869054, 22, 23, '\xf92b8b3e000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 211108374774035, 22, 23, '\x7fb0011300010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 228700853590286, 22, 23, '\x9123590e00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 246293315962937, 22, 23, '\xa19bc839000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 263885016579656, 22, 23, '\x84acbe4800010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 263883174483243, 22, 23, '\x16e0952b00010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 8803119117852, 24, 27, '\x7040c93100010000a6d9b6da00010001442b33f900010002cab955b600010003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 26395305162268, 24, 27, '\xa6d9b6da00010000442b33f900010003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 35186432713316, 24, 27, '\x7ad2a264000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 35186364634357, 24, 27, '\x76c3d4f5000200020003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 87963016353821, 24, 27, '\x7c57d81d000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 87964980164441, 24, 27, '\xf1653759000200020003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 158332502035770, 24, 27, '\xa88a4d3a00040000000100020003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 175925336203738, 24, 27, '\xcf2be1da00040000000100020003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 193518226869054, 24, 27, '\xf92b8b3e00040000000100020003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 211108374774035, 24, 27, '\x7fb00113000200010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 228700853590286, 24, 27, '\x9123590e000200010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 246293315962937, 24, 27, '\xa19bc83900040000000100020003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 263883174483243, 24, 27, '\x16e0952b000200000003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 263885016579656, 24, 27, '\x84acbe48000200010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 8803119117852, 28, 29, '\x95aaf0bb000100005ca8040e00010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 26395305162268, 28, 29, '\xa6d9b6da00010000442b33f900010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 35186432713316, 28, 29, '\x7ad2a26400010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 35186364634357, 28, 29, '\x76c3d4f500010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 87963016353821, 28, 29, '\x7c57d81d00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 87964980164441, 28, 29, '\xf165375900010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 158332502035770, 28, 29, '\xa88a4d3a000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 175925336203738, 28, 29, '\xcf2be1da000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 193518226869054, 28, 29, '\xf92b8b3e000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 246293315962937, 28, 29, '\xa19bc839000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 263883174483243, 28, 29, '\x16e0952b000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 8803119117852, 30, 33, '\xc930f83800010000201b969700010001aaa407540001000292bc19ce00010003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 26395305162268, 30, 33, '\x201b969700010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 35186364634357, 30, 33, '\x76c3d4f50003000000010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 87964980164441, 30, 33, '\xf16537590003000000010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 87964998013087, 30, 33, '\xf275909f00010003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 158332502035770, 30, 33, '\xa88a4d3a0003000000010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 158330214251722, 30, 33, '\x202d7cca00010003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 175925336203738, 30, 33, '\xcf2be1da0003000000010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 175925822886976, 30, 33, '\xec2e144000010003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 193518226869054, 30, 33, '\xf92b8b3e00040000000100020003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 211108318664733, 30, 33, '\x7c57d81d00010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 211106517606475, 30, 33, '\x10fde04b00010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 211107421138124, 30, 33, '\x46d8accc00010003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 228700537307368, 30, 33, '\x7e4940e800010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 228698581842226, 30, 33, '\x09bb393200010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 228700869689209, 30, 33, '\x9218ff7900010003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 246293315962937, 30, 33, '\xa19bc83900040000000100020003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 263883174483243, 30, 33, '\x16e0952b00010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 263885016579656, 30, 33, '\x84acbe480003000100020003');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 8803119117852, 34, 36, '\x0c5a69bb00010000df3f59bf00010001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 4096028245, 34, 36, '\xf4246e5500010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 26395305162268, 34, 36, '\xdf3f59bf00010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 87961169620189, 34, 36, '\x0e44ecdd000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 158333674080230, 34, 36, '\xee6647e6000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 175925699686409, 34, 36, '\xe4d63009000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 193518226869054, 34, 36, '\xf92b8b3e0003000000010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 211107421138124, 34, 36, '\x46d8accc000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 228700537307368, 34, 36, '\x7e4940e8000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 246293315962937, 34, 36, '\xa19bc839000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 263885016579656, 34, 36, '\x84acbe48000200000001');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 263883608321474, 34, 36, '\x30bc6dc200010002');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 8803119117853, 37, 37, '\xf53891b900010000');
INSERT INTO public.event_terms_2026_12_28 VALUES ('2026-12-28', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 263883870174752, 37, 37, '\x4057fe2000010000');
INSERT INTO public.finding_events VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 1, '7780563c-8949-4960-871b-0ad290526aad', '2026-12-31 01:28:05.312+00', '{"specversion":"1.0","id":"7780563c-8949-4960-871b-0ad290526aad","source":"/workspaces/9c436ca8-d44d-4744-a60e-ffde4fb8e94d","type":"toolwarden.anomaly.grant_misuse","subject":"78993889-40c9-4f68-930f-397921a8329c","time":"2026-12-31T01:28:05.312Z","datacontenttype":"application/json","data":{"finding_id":"78993889-40c9-4f68-930f-397921a8329c","state":"opened","learning":false,"kind":"grant_misuse","severity":"medium","tool_name":"site.deploy","observed":1,"expected":0,"explanation":"\"runner\" called \"site.deploy\" with an approval that was already spent","at":"2026-12-31T01:28:05.064Z","last_seen_at":"2026-12-31T01:28:05.064Z","resolved_at":null,"subjects":["runner"],"key_ids":["4ac2952d…"],"run_ids":["spent"],"decision_ids":["01a2c9b6-1cc8-7965-9c29-f3470999d8fd-b1734dd229b2c3c4814f"],"snoozed":false},"sequence":"000000000000001"}');
INSERT INTO public.findings VALUES ('78993889-40c9-4f68-930f-397921a8329c', 1, '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'grant_misuse', 'medium', 'site.deploy', 'JJolQpkEPT9ktSsMF79rk8', '2026-12-31 02:28:05.064+00', '{"key":"grant_misuse runner\u0000site.deploy","finding":{"finding_id":"78993889-40c9-4f68-930f-397921a8329c","state":"opened","learning":false,"kind":"grant_misuse","severity":"medium","tool_name":"site.deploy","observed":1,"expected":0,"explanation":"\"runner\" called \"site.deploy\" with an approval that was already spent","at":"2026-12-31T01:28:05.064Z","last_seen_at":"2026-12-31T01:28:05.064Z","resolved_at":null,"subjects":["runner"],"key_ids":["4ac2952d…"],"run_ids":["spent"],"decision_ids":["01a2c9b6-1cc8-7965-9c29-f3470999d8fd-b1734dd229b2c3c4814f"],"snoozed":false},"endsAt":1798684085064,"told":{"at":1798680485064,"observed":1,"severity":"medium"}}', '2026-12-31 01:28:05.264769+00');
INSERT INTO public.halts VALUES ('e3c83460-a9d2-4039-9098-3ed617800dd3', 1, '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'subject', 'halted', 'a drill', 'admin', '2026-12-31 01:28:03.716+00', NULL);
INSERT INTO public.keys VALUES ('4ac2952d-e99d-468c-93b2-ef1a4b6cbec2', 1, '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'runner', 'runner', 'gateway', 'd3b30eced4ad6a23785691aca086e07b63536ac1af9fe560928eb5ab2224a151', 'UAZO32D3BUIMNKA62HZIBXOSE4VUQX4R3EGMEEH2J2QJXL4XKIPTN7MP', NULL, NULL, NULL, '2026-12-31 01:28:03.368+00', NULL, NULL);
INSERT INTO public.keys VALUES ('79d9739a-7da2-4b03-9459-2f28cef36c74', 2, '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'trial', 'trial', 'gateway', 'd1396070659dd6d717a62d715ab3a62805f648ebb449fb91271f368a4fee57cc', 'UATRPMYFZELTPOLPNQ27PQCIVLLMHV3CPNUDHHXQNPX762AWMHF6Y7TL', 'd42e30b6-0a23-4948-ab31-01640b1846f7', NULL, NULL, '2026-12-31 01:28:03.613+00', NULL, NULL);
INSERT INTO public.keys VALUES ('eec5932a-000b-4b30-aceb-1836b10657e9', 3, '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'watcher', 'watcher', 'watch', 'be072895d8e76eb47c2da9bdcad8635fd27d9ac192cfe58fc4c7f4c6ced13523', 'UCCGDVCXBVGB2PH54UN6JIODZHX3SFRCGLVQJ3M5XXKEMCD4IP7KTGL3', NULL, NULL, NULL, '2026-12-31 01:28:03.643+00', NULL, NULL);
INSERT INTO public.keys VALUES ('1aba1017-9220-431c-bc11-f819dbcd402c', 4, '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'halted', 'halted', 'gateway', 'a9f5ff4a0c39c450756a8c25edfc125d270f76e4d86183d8f0e621d8fa112a85', 'UDDM7SD5MT6TCNB5FBEG7BCXC5J6POJS7GCR6B3WKDVDCVZPM3HH5QJR', NULL, NULL, NULL, '2026-12-31 01:28:03.659+00', NULL, NULL);
INSERT INTO public.keys VALUES ('8d2cf2b6-00fc-47e7-92db-1539b303217b', 5, '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'revoked', 'revoked', 'gateway', '21bd0bd2b55e44c4ae387558b689943a13813d84c871369962a671a746f4c203', 'UCBTSVTGJ6N2A3DTLJYI7HEUPBHZZMSV66JV6E7BDYAR2NZ46ZO7TIOF', NULL, NULL, NULL, '2026-12-31 01:28:03.676+00', NULL, '2026-12-31 01:28:03.692706+00');
INSERT INTO public.members VALUES ('0adbf9a1-981a-4367-9509-acb370360f7d', 1, '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'admin', 'admin', '6ba0affa9e7146d8d54a16fb5d1405c72a9a4b1cb427d68a8cb40c1bded68d64', '2026-12-31 01:28:03.28+00', NULL, NULL);
INSERT INTO public.members VALUES ('5481bce3-dece-4ed3-9c2d-08a45b31d8a3', 2, '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'developer', 'developer', 'e3254370ee59b72e090bc1bbaac955fd04f391e349fdae98a744390f5413b27f', '2026-12-31 01:28:03.747+00', NULL, NULL);
INSERT INTO public.members VALUES ('ec5aa63e-e098-4bba-ab79-2fb32b8e2102', 3, '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'viewer', 'viewer', '6fc02206e7a35af5d214cbf7cfb529a6f62ea3cf091e460b1d103c85963043f4', '2026-12-31 01:28:03.76+00', NULL, NULL);
INSERT INTO public.migrations VALUES (1, 1798156800000, 'Configuration1798156800000');
INSERT INTO public.migrations VALUES (2, 1798156800001, 'Record1798156800001');
INSERT INTO public.migrations VALUES (3, 1798156800002, 'Approvals1798156800002');
INSERT INTO public.migrations VALUES (4, 1798156800003, 'Anomalies1798156800003');
INSERT INTO public.migrations VALUES (5, 1798156800004, 'Autonomy1798156800004');
INSERT INTO public.migrations VALUES (6, 1798156800005, 'Upstreams1798156800005');
INSERT INTO public.migrations VALUES (7, 1798156800006, 'Relay1798156800006');
INSERT INTO public.migrations VALUES (8, 1798156800007, 'Hooks1798156800007');
INSERT INTO public.migrations VALUES (9, 1798156800008, 'Sessions1798156800008');
INSERT INTO public.operations VALUES ('sha256:3a521cc96864f2721a2c8c28e3900cfe6a10864d3a09eecf75063411552a2784', '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'runner', 'first', 'sha256:e3a4cca85213614daf0998845a7b37bcd48bccfeeff969979215efea60ca5f01', 'succeeded', 1, '01a2c9b6-191d-7ae4-93e9-3c0ed6c4d7fa-32fc0045249b97253d83', '{"outcome":"ok","duration_ms":46}', NULL, 0, '2026-12-31 01:28:04.238175+00');
INSERT INTO public.policies VALUES ('bbcc82b6-a744-4769-8142-ab5acf789545', 1, '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'shop', 'b858af68-9bfb-4aea-bfbb-aa14b6d8f72b', true, true, false, 'deny', 13, 13, '2026-12-31 01:28:03.479+00', '2026-12-31 01:28:03.535+00');
INSERT INTO public.policies VALUES ('d42e30b6-0a23-4948-ab31-01640b1846f7', 3, '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'trial', '5b9e170d-cb5c-4821-96e1-d53b2b557bce', true, false, true, 'deny', 0, 0, '2026-12-31 01:28:03.581+00', '2026-12-31 01:28:03.581+00');
INSERT INTO public.policy_revisions VALUES ('c713c177-90d8-4b07-9486-984202d67c33', 1, '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'bbcc82b6-a744-4769-8142-ab5acf789545', '{"version":1,"name":"shop","enabled":true,"is_default":true,"default_verdict":"deny","shadow_mode":false,"after_denial":"hold","state_scope":"run","tools":[{"tool_name_glob":"ops.run","reads_as":"shell","path":"$.script"},{"tool_name_glob":"site.deploy","effects":["publish"],"target_path":"$.site"},{"tool_name_glob":"model.ask","cost_cents":40}],"rules":[]}', 'admin', '2026-12-31 01:28:03.479+00');
INSERT INTO public.policy_revisions VALUES ('b858af68-9bfb-4aea-bfbb-aa14b6d8f72b', 2, '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'bbcc82b6-a744-4769-8142-ab5acf789545', '{"version":1,"name":"shop","enabled":true,"is_default":true,"default_verdict":"deny","shadow_mode":false,"after_denial":"hold","state_scope":"run","tools":[{"tool_name_glob":"ops.run","reads_as":"shell","path":"$.script"},{"tool_name_glob":"site.deploy","effects":["publish"],"target_path":"$.site"},{"tool_name_glob":"model.ask","cost_cents":40}],"rules":[{"id":1,"label":"budget","priority":10,"verdict":"cap_cost","cap_cost_cents":100},{"id":2,"label":"no cards","priority":100,"verdict":"sanitize","sanitize":{"presets":["credit_card"],"custom":["ORD-\\d{6}"]},"continue":true},{"id":3,"label":"nothing destructive","priority":100,"effects":["destroy","opaque"],"verdict":"deny","reason":"it cannot be undone"},{"id":4,"label":"no mail after an export","priority":100,"sequence":{"window_seconds":0,"steps":[{"tool_name_glob":"crm.export","min_count":1},{"tool_name_glob":"mail.send","min_count":1}]},"verdict":"deny"},{"id":5,"label":"publishing needs a person","priority":100,"target_glob":"site:*","effects":["publish"],"verdict":"pending_approval","approval":{"wait_seconds":3600,"ttl_seconds":600,"reviewers":1,"retries":0}},{"id":6,"label":"not inside","priority":100,"egress":{"deny":["10.0.0.0/8","*.corp.example"]},"verdict":"deny"},{"id":7,"label":"small refunds","priority":100,"tool_name_glob":"refund","args_match":{"clauses":[{"path":"$.amount","op":"lte","value":100}]},"verdict":"allow"},{"id":8,"label":"mail stays in the company","priority":100,"tool_name_glob":"mail.send","args_match":{"clauses":[{"path":"$.to[*]","match":"every","op":"glob","value":"*@example.com"}]},"verdict":"allow"},{"id":9,"label":"tests","priority":100,"command_glob":"npm test *","verdict":"allow"},{"id":10,"label":"exports","priority":100,"tool_name_glob":"crm.export","verdict":"audit"},{"id":11,"label":"models","priority":100,"stage":"mcp","tool_name_glob":"model.ask","verdict":"allow"},{"id":12,"label":"stock","priority":100,"tool_name_glob":"stock.*","subject_glob":"runner","verdict":"allow"},{"id":13,"label":"tickets","priority":100,"tool_name_glob":"tickets.*","verdict":"allow"}]}', 'admin', '2026-12-31 01:28:03.535+00');
INSERT INTO public.policy_revisions VALUES ('5b9e170d-cb5c-4821-96e1-d53b2b557bce', 3, '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'd42e30b6-0a23-4948-ab31-01640b1846f7', '{"version":1,"name":"trial","enabled":true,"is_default":false,"default_verdict":"deny","shadow_mode":true,"after_denial":"none","state_scope":"run","tools":[],"rules":[]}', 'admin', '2026-12-31 01:28:03.581+00');
INSERT INTO public.roll_up_marks VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 37);
INSERT INTO public.roll_ups VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'run', 'open', 22, '2026-12-31 01:28:04.832+00', '2026-12-31 01:28:04.832+00', '{"calls":1,"offers":0,"model_requests":0,"errors":0,"cost_cents":0,"verdicts":[["pending_approval",1]],"tools":[["site.deploy",1]],"models":[],"subjects":[["runner",1]],"stages":[["mcp",1]],"key_ids":["4ac2952d-e99d-468c-93b2-ef1a4b6cbec2"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'run', 'approved', 25, '2026-12-31 01:28:04.881+00', '2026-12-31 01:28:04.881+00', '{"calls":1,"offers":0,"model_requests":0,"errors":0,"cost_cents":0,"verdicts":[["pending_approval",1]],"tools":[["site.deploy",1]],"models":[],"subjects":[["runner",1]],"stages":[["mcp",1]],"key_ids":["4ac2952d-e99d-468c-93b2-ef1a4b6cbec2"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'run', 'spent', 32, '2026-12-31 01:28:04.909+00', '2026-12-31 01:28:05.064+00', '{"calls":3,"offers":0,"model_requests":0,"errors":0,"cost_cents":0,"verdicts":[["pending_approval",1],["allow",1],["deny",1]],"tools":[["site.deploy",3]],"models":[],"subjects":[["runner",3]],"stages":[["mcp",3]],"key_ids":["4ac2952d-e99d-468c-93b2-ef1a4b6cbec2"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'run', 'exported', 33, '2026-12-31 01:28:05.089+00', '2026-12-31 01:28:05.089+00', '{"calls":1,"offers":0,"model_requests":0,"errors":0,"cost_cents":0,"verdicts":[["audit",1]],"tools":[["crm.export",1]],"models":[],"subjects":[["runner",1]],"stages":[["mcp",1]],"key_ids":["4ac2952d-e99d-468c-93b2-ef1a4b6cbec2"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'run', 'spending', 36, '2026-12-31 01:28:05.105+00', '2026-12-31 01:28:05.132+00', '{"calls":2,"offers":0,"model_requests":0,"errors":0,"cost_cents":85,"verdicts":[["allow",2]],"tools":[["model.ask",2]],"models":[],"subjects":[["runner",2]],"stages":[["mcp",2]],"key_ids":["4ac2952d-e99d-468c-93b2-ef1a4b6cbec2"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'tool', 'stock.order', 18, '2026-12-31 01:28:04.125+00', '2026-12-31 01:28:04.125+00', '{"calls":1,"offers":0,"model_requests":0,"errors":0,"cost_cents":0,"verdicts":[["allow",1]],"tools":[["stock.order",1]],"models":[],"subjects":[["runner",1]],"stages":[["mcp",1]],"key_ids":["4ac2952d-e99d-468c-93b2-ef1a4b6cbec2"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'tool', 'site.deploy', 32, '2026-12-31 01:28:04.832+00', '2026-12-31 01:28:05.064+00', '{"calls":5,"offers":0,"model_requests":0,"errors":0,"cost_cents":0,"verdicts":[["pending_approval",3],["allow",1],["deny",1]],"tools":[["site.deploy",5]],"models":[],"subjects":[["runner",5]],"stages":[["mcp",5]],"key_ids":["4ac2952d-e99d-468c-93b2-ef1a4b6cbec2"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'tool', 'crm.export', 33, '2026-12-31 01:28:05.089+00', '2026-12-31 01:28:05.089+00', '{"calls":1,"offers":0,"model_requests":0,"errors":0,"cost_cents":0,"verdicts":[["audit",1]],"tools":[["crm.export",1]],"models":[],"subjects":[["runner",1]],"stages":[["mcp",1]],"key_ids":["4ac2952d-e99d-468c-93b2-ef1a4b6cbec2"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'tool', 'model.ask', 35, '2026-12-31 01:28:05.105+00', '2026-12-31 01:28:05.117+00', '{"calls":2,"offers":0,"model_requests":0,"errors":0,"cost_cents":80,"verdicts":[["allow",2]],"tools":[["model.ask",2]],"models":[],"subjects":[["runner",2]],"stages":[["mcp",2]],"key_ids":["4ac2952d-e99d-468c-93b2-ef1a4b6cbec2"],"names_cut":false}');
INSERT INTO public.roll_ups VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'hour', '2026-12-31T01:00:00.000Z', 35, '2026-12-31 01:28:04.125+00', '2026-12-31 01:28:05.117+00', '{"calls":9,"offers":0,"model_requests":0,"errors":0,"cost_cents":80,"verdicts":[["allow",4],["pending_approval",3],["deny",1],["audit",1]],"tools":[["stock.order",1],["site.deploy",5],["crm.export",1],["model.ask",2]],"models":[],"subjects":[["runner",9]],"stages":[["mcp",9]],"key_ids":["4ac2952d-e99d-468c-93b2-ef1a4b6cbec2"],"names_cut":false}');
INSERT INTO public.sign_in_links VALUES ('e83c2c192759251c5f1c4b0804e112424052470bd32d5cff0bab8e0b8c58bfe4', '0adbf9a1-981a-4367-9509-acb370360f7d', '2026-12-31 01:38:03.406515+00');
INSERT INTO public.skills VALUES ('641722aa-247b-41f3-8655-7a874a3fc1f9', 1, '9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 'tickets', 'Files tickets.', 'manifest', '{"manifest":{"name":"tickets","description":"Files tickets.","tools":["tickets.*"]}}', '["tickets.*"]', 'block', 'admin', 'sha256:446afce71f69652636000c4d87a0614687f0e6cda17925c00372d75e87700407', '{"score":2,"band":"low","mode":"allow","findings":[{"kind":"unsigned","severity":"low","file":"signature","line":1,"message":"has no signature"}]}', '2026-12-31 01:28:04.759+00', '2026-12-31 01:28:04.759+00');
INSERT INTO public.workspace_secrets VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', '0869a8e0ec658b34c3ae91529d9548d1ef2f685e52d2a39c8682d92ce65e428a');
INSERT INTO public.workspaces VALUES ('9c436ca8-d44d-4744-a60e-ffde4fb8e94d', 1, 'default', '38efb50f-1cd4-4d61-9598-cbac0643338d', '{"time_zone": "Europe/Berlin", "trace_url": null, "guardrails": {"pii": "off", "secrets": "off"}, "observe_mode": true, "skill_signers": [], "retention_days": null, "halt_on_findings": [], "record_arguments": "redacted", "strip_refused_tools": false, "quarantine_new_skills": false, "rate_limit_per_second": 20000, "last_known_policy_seconds": 0}', false, '2026-12-31 01:28:03.28+00');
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
