import type { Settings, SettingsChange } from '@toolwarden/contracts';

export const draftOf = ({ guardrails, ...settings }: Settings) => ({
  ...settings,
  'guardrails.secrets': guardrails.secrets,
  'guardrails.pii': guardrails.pii,
  retention_days: String(settings.retention_days ?? ''),
  skill_signers: settings.skill_signers.join('\n'),
  trace_url: settings.trace_url ?? '',
  rate_limit_per_second: String(settings.rate_limit_per_second),
  last_known_policy_seconds: String(settings.last_known_policy_seconds),
});
export type Draft = ReturnType<typeof draftOf>;

export const LABELS: Record<keyof Draft, string> = {
  observe_mode: 'Observe mode',
  record_arguments: 'Arguments',
  retention_days: 'Retention in days',
  trace_url: 'Trace viewer',
  'guardrails.secrets': 'Secrets',
  'guardrails.pii': 'Personal data',
  strip_refused_tools: 'Leave refused tools out',
  time_zone: 'Time zone',
  halt_on_findings: 'Halt a run on',
  quarantine_new_skills: 'Quarantine new skills',
  skill_signers: 'Trusted signers',
  rate_limit_per_second: 'Calls a second for each key',
  last_known_policy_seconds: 'Seconds on the last known policy',
};

const numberOf = (typed: string | undefined) => (typed === undefined ? undefined : Number(typed));

/** A setting that is undefined here is not sent, and so keeps its value. */
export function changeOf(edits: Partial<Draft>): SettingsChange {
  const {
    'guardrails.secrets': secrets,
    'guardrails.pii': pii,
    retention_days,
    skill_signers,
    trace_url,
    rate_limit_per_second,
    last_known_policy_seconds,
    ...plain
  } = edits;
  return {
    ...plain,
    guardrails: (secrets ?? pii) && { secrets, pii },
    retention_days: retention_days === undefined ? undefined : retention_days ? Number(retention_days) : null,
    skill_signers: skill_signers
      ?.replace(/-----(?:BEGIN|END) PUBLIC KEY-----/g, '')
      .split(/\s+/)
      .filter(Boolean),
    trace_url: trace_url === undefined ? undefined : trace_url.trim() || null,
    rate_limit_per_second: numberOf(rate_limit_per_second),
    last_known_policy_seconds: numberOf(last_known_policy_seconds),
  };
}

export const erasesRecord = (saved: Settings, { retention_days }: SettingsChange): boolean =>
  (retention_days ?? Infinity) < (saved.retention_days ?? Infinity);
