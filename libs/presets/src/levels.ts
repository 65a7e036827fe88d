import type { AutonomyLevel, Settings } from '@toolwarden/contracts';
import { type Policy, type PolicyInput, policySchema, toPolicy } from '@toolwarden/policy';
import { presetNamed } from './presets';

export type LevelSettings = Pick<Settings, 'observe_mode' | 'guardrails'>;

type Rules = NonNullable<PolicyInput['rules']>;

const rulesOf = (preset: string): Rules => presetNamed(preset).policy.rules;
const inArguments = (detector: 'secrets' | 'pii') => ({
  clauses: [{ path: '$', op: 'detects' as const, value: [detector] }],
});

const LEVELS: Record<
  AutonomyLevel,
  () => Pick<PolicyInput, 'default_verdict' | 'rules'> & Pick<Settings, 'guardrails'>
> = {
  tight: () => ({
    default_verdict: 'deny',
    rules: [
      { label: 'no secrets in arguments', priority: 10, args_match: inArguments('secrets'), verdict: 'deny' },
      // A hold would let through, with an approval, a tool that the default denies.
      ...rulesOf('destructive-commands').map((rule) =>
        rule.verdict === 'deny'
          ? rule
          : { ...rule, label: 'nothing that cannot be analysed', verdict: 'deny' as const },
      ),
      ...rulesOf('private-addresses'),
    ],
    guardrails: { secrets: 'block', pii: 'mask' },
  }),
  balanced: () => ({
    default_verdict: 'allow',
    rules: [
      {
        label: 'mark what is destructive',
        priority: 10,
        effects: ['destroy', 'run_remote_code', 'opaque'],
        verdict: 'audit',
        continue: true,
      },
      {
        label: 'mark personal data',
        priority: 10,
        args_match: inArguments('pii'),
        verdict: 'audit',
        continue: true,
      },
    ],
    guardrails: { secrets: 'flag', pii: 'flag' },
  }),
  permissive: () => ({ default_verdict: 'allow', guardrails: { secrets: 'off', pii: 'off' } }),
};

export const policyNameOf = (level: AutonomyLevel): string => `autonomy-${level}`;

/** The default policy and the settings that make a level. */
export function levelOf(level: AutonomyLevel): { policy: Policy; settings: LevelSettings } {
  const { guardrails, ...policy } = LEVELS[level]();
  return {
    policy: toPolicy(policySchema.parse({ name: policyNameOf(level), is_default: true, ...policy })),
    settings: { observe_mode: true, guardrails },
  };
}
