// Spend is in whole billionths of a cent, so that ten calls of 0.1 make 1, and taking back a huge estimate is exact.
import { LIMITS, type Stage } from '@toolwarden/contracts';
import type { Footprint, RunState } from './run-state';

const PER_CENT = 1e9;

export const unitsOf = (cents: number): bigint =>
  BigInt(Math.round(Math.min(cents, 2 * LIMITS.amount) * PER_CENT));

export const centsOf = (units: bigint): number => Number(units) / PER_CENT;

/** On all stages by default. */
export function spentOn({ spend }: RunState, stage?: Stage): bigint {
  const parts = stage ? [spend?.units[stage]] : Object.values(spend?.units ?? {});
  return parts.reduce((sum: bigint, units = '0') => sum + BigInt(units), 0n);
}

export function withSpend(state: RunState, { stage, at, cents = 0 }: Footprint): RunState {
  return cents === 0 ? state : changed(state, stage, at, unitsOf(cents));
}

/** What was charged before a new day began is gone already. */
export function withoutSpend(state: RunState, { stage, at, cents = 0 }: Footprint): RunState {
  return (state.spend?.since ?? Infinity) > at ? state : changed(state, stage, at, -unitsOf(cents));
}

function changed(state: RunState, stage: Stage, at: number, units: bigint): RunState {
  const total = spentOn(state, stage) + units;
  const since = Math.min(state.spend?.since ?? at, at);
  return {
    ...state,
    spend: { since, units: { ...state.spend?.units, [stage]: String(total > 0n ? total : 0n) } },
  };
}
