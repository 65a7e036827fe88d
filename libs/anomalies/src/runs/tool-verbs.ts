// Most tools declare no effects, so their names are the only hint of what they do.
import type { SeenCall } from '../seen-call';

const verbs = (list: string) => new Set(list.split(/\s+/));

const LOOKING = verbs(`get list read search find grep glob view show describe lookup check status poll cat ls
  think sleep wait log calculate`);
const CHANGING = verbs(
  'edit write replace patch update create set put apply insert add move mv rename fix save',
);
const RISKY =
  verbs(`delete remove rm rmdir drop destroy purge truncate wipe terminate kill cancel publish deploy push
  merge release send post upload export share transfer pay refund withdraw grant sudo admin exec execute shell bash
  secret secrets credential credentials password`);

function hasVerb(tool: string, list: Set<string>): boolean {
  return tool
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/)
    .some((word) => list.has(word));
}

export const soundsRisky = (tool: string): boolean => hasVerb(tool, RISKY);

/** It only looks or waits, so it cannot have mended what made another call fail. */
export function changesNothing({ tool, isPause, effects }: SeenCall): boolean {
  return isPause ?? (!effects && hasVerb(tool, LOOKING) && !hasVerb(tool, CHANGING) && !soundsRisky(tool));
}

// These say that something is unknown, not what it does.
const VAGUE_EFFECTS = ['opaque', 'inline_script'];

export const plainEffects = ({ effects = [] }: SeenCall): string[] =>
  effects.filter((effect) => !VAGUE_EFFECTS.includes(effect));
