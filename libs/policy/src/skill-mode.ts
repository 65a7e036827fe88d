import { DEFAULT_TERMS, type Hold, type Ruling, type SkillMode } from '@toolwarden/contracts';
import { redactSecrets } from '@toolwarden/detectors';
import { holdFor } from './hold';

export interface BindingSkill {
  name: string;
  mode: SkillMode;
}

export const QUARANTINE_HOLD: Hold = holdFor({ skill: 'quarantine' }, DEFAULT_TERMS);

/** What the skill's mode changes in the policy's ruling. It comes after shadow mode, which cannot soften it. */
export function overruling(
  skill: BindingSkill | undefined,
  { verdict }: Ruling,
  isOffer: boolean,
): Pick<Ruling, 'allowed' | 'verdict' | 'reason_code' | 'reason' | 'rule'> | undefined {
  if (!skill || skill.mode === 'allow' || verdict === 'deny') return undefined;
  const [stop, named] = [{ allowed: false, rule: null }, `the skill ${redactSecrets(skill.name)}`];
  if (skill.mode === 'block')
    return { ...stop, verdict: 'deny', reason_code: 'skill_blocked', reason: `${named} is blocked` };
  // An offered tool's calls are held when they come, and a rule's own hold may ask for more reviewers.
  if (isOffer || verdict === 'pending_approval') return undefined;
  const reason = `${named} is in quarantine`;
  return { ...stop, verdict: 'pending_approval', reason_code: 'skill_quarantined', reason };
}
