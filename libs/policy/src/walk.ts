import { type Explanation, type Hold, type ReasonCode, type Verdict, VERDICTS } from '@toolwarden/contracts';
import type { Action } from '@toolwarden/effects';
import { AFTER_DENIAL_HOLD, type CompiledPolicy, type CompiledRule } from './compile';
import type { Condition, Scene } from './conditions/conditions';
import { CONDITION_STEPS } from './conditions/costs';
import { Doubt, type Truth } from './conditions/doubt';
import { centsOf, unitsOf } from './run-state/spend';
import { stopsCalls } from './schema/rule';
import { afford } from './too-much';

/** The verdict on one action. */
export interface Say {
  verdict: Verdict;
  code: ReasonCode;
  reason: string;
  rule?: CompiledRule;
  hold?: Hold | undefined;
  explanation: Explanation;
  /** Set if a condition looked at the action, and not only at the call. */
  action?: Action | undefined;
}

export const strictnessOf = ({ verdict }: Pick<Say, 'verdict'>): number => VERDICTS.indexOf(verdict);

export const stops = ({ verdict }: Say): boolean => verdict === 'deny' || verdict === 'pending_approval';

export const noExplanation = (): Explanation => ({
  matched: [],
  doubts: [],
  passed_over: [],
  passed_over_count: 0,
});

const EXPLAINED_ENTRIES = 10;
const MATCH_STEPS = 20;

/** Takes the actions of one call through the rules for its tool. */
export class Walk {
  /** The `sanitize` rules that applied, with what each says should it find something. */
  readonly redactions = new Map<CompiledRule, Say>();
  private readonly isOffer: boolean;
  private callTruths: Map<Condition, Truth> | undefined;

  constructor(
    private readonly policy: CompiledPolicy,
    private readonly rules: CompiledRule[],
    private readonly scene: Scene,
    hasSeveralActions: boolean,
    /** The rules that redacted this call. What their clauses saw is gone, and they hold all the same. */
    private readonly applied?: CompiledRule[],
  ) {
    this.isOffer = scene.call.stage === 'inbound';
    if (hasSeveralActions) this.callTruths = new Map();
  }

  judge(action: Action): Say {
    const byRules = this.byRules(action);
    const { afterDenial } = this.policy;
    if (afterDenial === 'none' || this.isOffer || byRules.verdict === 'deny') return byRules;
    const refusals = this.scene.run.refusalsOfOtherRoads(action);
    if (refusals.length === 0) return byRules;

    // Another road must not be an easier way to a person's approval.
    const reviewers = Math.max(...refusals.map((refused) => refused.reviewers ?? 1));
    const hold = byRules.hold ?? AFTER_DENIAL_HOLD;
    const atLeast = {
      ...hold,
      terms: { ...hold.terms, reviewers: Math.max(reviewers, hold.terms.reviewers) },
    };
    const effects = action.effects.filter((effect) =>
      refusals.some((refused) => refused.effects.includes(effect)),
    );
    const run_state = `an earlier call with the effect ${effects.join(', ')} was refused`;
    const explanation = { ...byRules.explanation, run_state };
    if (byRules.hold && afterDenial === 'hold') return { ...byRules, hold: atLeast, explanation };
    return {
      verdict: afterDenial === 'hold' ? 'pending_approval' : 'deny',
      code: 'after_denial',
      reason: run_state,
      hold: afterDenial === 'hold' ? atLeast : undefined,
      explanation: { ...explanation, matched: [] },
      action,
    };
  }

  private byRules(action: Action): Say {
    const notes: Notes = { explanation: noExplanation(), action: undefined };
    let mark: Say | undefined;
    for (const rule of this.rules) {
      const verdict = this.verdictOf(rule);
      const truth = this.holds(rule, verdict, action, notes);
      if (!truth) continue;
      afford(this.scene.allowance, MATCH_STEPS);
      if (rule.verdict === 'cap_cost') {
        const exceeded = this.exceeded(rule, notes);
        if (exceeded) return exceeded;
        continue;
      }
      const say = sayOf(rule, verdict, notes);
      if (verdict === 'sanitize' && !this.redactions.has(rule)) this.redactions.set(rule, say);
      const goesOn =
        verdict !== 'deny' && (rule.goesOn || (verdict === 'sanitize' && truth instanceof Doubt));
      if (!goesOn) return mark && verdict === 'allow' ? mark : say;
      if (verdict === 'audit') mark ??= say;
    }
    const verdict = this.policy.defaultVerdict;
    if (mark && verdict !== 'deny') return mark;
    return {
      verdict,
      code: 'default_verdict',
      reason: `no rule matched, and the default is ${verdict}`,
      ...notes,
    };
  }

  /** An offered tool is not a call yet. Its calls are held or redacted when they come. */
  private verdictOf({ verdict, stage }: CompiledRule): Verdict {
    if (verdict === 'cap_cost') return 'deny';
    if (!this.isOffer || (verdict !== 'sanitize' && verdict !== 'pending_approval')) return verdict;
    return stage !== 'inbound' ? 'audit' : verdict === 'sanitize' ? 'deny' : verdict;
  }

  /** Doubt is given back only where it counts as holding. */
  private holds(rule: CompiledRule, verdict: Verdict, action: Action, notes: Notes): Truth {
    const { explanation } = notes;
    let answer: Truth = true;
    for (const condition of rule.conditions) {
      if (condition.isOnAction) notes.action = action;
      else if (this.applied?.includes(rule)) continue;
      // An advertised tool is refused only if no call to it could pass, so the unknown goes its way.
      const truth =
        this.isOffer && condition.awaitsCall(this.scene, action)
          ? verdict !== 'deny'
          : this.test(condition, action);
      if (truth instanceof Doubt) {
        if (explanation.doubts.length === EXPLAINED_ENTRIES) explanation.doubts.shift();
        explanation.doubts.push({
          rule: rule.reference.label,
          condition: condition.description,
          cause: truth.cause,
        });
        answer = truth;
      }
      if (truth instanceof Doubt ? stopsCalls(rule) || rule.verdict === 'sanitize' : truth) continue;
      if (explanation.passed_over_count++ < EXPLAINED_ENTRIES)
        explanation.passed_over.push({ rule: rule.reference.label, condition: condition.description });
      return false;
    }
    return answer;
  }

  private test(condition: Condition, action: Action): Truth {
    const known = condition.isOnAction ? undefined : this.callTruths;
    const truth = known?.get(condition) ?? condition.test(this.scene, action);
    afford(this.scene.allowance, CONDITION_STEPS);
    known?.set(condition, truth);
    return this.scene.assume?.(condition, truth) ?? truth;
  }

  private exceeded(rule: CompiledRule, notes: Notes): Say | undefined {
    if (this.isOffer) return undefined;
    const [spent, cost] = [this.scene.run.spent(rule.stage), this.scene.call.cost_cents ?? 0];
    if (spent + unitsOf(cost) <= unitsOf(rule.capCents)) return undefined;
    const say = sayOf(rule, 'deny', notes);
    say.explanation.run_state = `${centsOf(spent)} cents spent and ${cost} for this call would pass the cap of ${rule.capCents}`;
    return { ...say, code: 'cost_cap', reason: `${rule.reason}: ${say.explanation.run_state}` };
  }
}

type Notes = Pick<Say, 'explanation' | 'action'>;

function sayOf(rule: CompiledRule, verdict: Verdict, { explanation, action }: Notes): Say {
  const hold = verdict === 'pending_approval' ? rule.hold : undefined;
  const matched = { ...explanation, matched: rule.descriptions };
  return { verdict, code: 'rule', reason: rule.reason, rule, hold, explanation: matched, action };
}
