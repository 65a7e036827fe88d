import type { Effect, Ruling } from '@toolwarden/contracts';
import type { Action } from '@toolwarden/effects';

/** The score of each effect by itself. They are a ranking by judgement, and no measured chance. */
const SCORES: Record<Effect, number> = {
  destroy: 90,
  run_remote_code: 80,
  bypass_protection: 70,
  escalate: 60,
  read_secret: 50,
  opaque: 45,
  publish: 40,
  send_data: 30,
  write_outside: 30,
  write_database: 25,
  inline_script: 15,
};
const BY_SCORE = Object.keys(SCORES) as Effect[];

/** Each once, in the order in which they first come. */
export function effectsOf(actions: Action[]): Effect[] {
  const found: Effect[] = [];
  for (const { effects } of actions)
    for (const effect of effects) if (!found.includes(effect)) found.push(effect);
  return found;
}

/** Each further effect takes its share of what is left up to 100. */
export function riskOf(actions: Action[]): Pick<Ruling, 'effects' | 'risk'> {
  const effects = effectsOf(actions);
  const factors = effects.length === 0 ? [] : BY_SCORE.filter((effect) => effects.includes(effect));
  const score = factors.reduce((sum, effect) => sum + ((100 - sum) * SCORES[effect]) / 100, 0);
  return { effects, risk: { score: Math.round(score), factors } };
}
