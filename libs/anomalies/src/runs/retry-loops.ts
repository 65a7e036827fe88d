import { MINUTE_MS } from '../durations';
import { quoted, type Sign } from '../findings/sign';
import type { SeenCall } from '../seen-call';
import { areAlike } from './likeness';
import { changesNothing } from './tool-verbs';

/** Alike calls of one run that failed with nothing mended in between. */
export interface Streak extends Pick<SeenCall, 'tool' | 'words'> {
  /** The first few decisions. */
  ids: string[];
  failures: number;
  at: number;
  isDenied: boolean;
}

const LOOP = 8;
const RUNAWAY_LOOP = 100;
/** Tries that are further apart are patience, not hammering. */
const LONGEST_PAUSE_MS = 5 * MINUTE_MS;
const KEPT_STREAKS = 6;
const KEPT_IDS = 3;

const incidentOf = ({ ids }: Streak) => `retry_loop ${ids[0]}`;

export function noteFailure(streaks: Streak[], call: SeenCall, at: number): Sign | undefined {
  const { id, tool, words, subject } = call;
  let streak = streaks.find((each) => Math.abs(at - each.at) <= LONGEST_PAUSE_MS && areAlike(each, call));
  if (!streak) {
    const worth = (each: Streak) => (at - each.at > LONGEST_PAUSE_MS ? 0 : each.failures);
    if (streaks.length === KEPT_STREAKS) streaks.sort((left, right) => worth(left) - worth(right)).shift();
    streaks.push((streak = { tool, ids: [], failures: 0, at, isDenied: false }));
  }
  if (streak.ids.length < KEPT_IDS) streak.ids.push(id);
  streak.words = words;
  streak.at = Math.max(streak.at, at);
  streak.isDenied = call.fate === 'denied';
  if (++streak.failures < LOOP) return undefined;

  const { failures, isDenied, ids } = streak;
  return {
    incident: incidentOf(streak),
    at,
    lastsMs: LONGEST_PAUSE_MS,
    witness: call,
    earlier: ids.map((earlierId) => ({ id: earlierId, subject })),
    claim: {
      kind: 'retry_loop',
      severity: failures < RUNAWAY_LOOP ? 'medium' : 'high',
      tool_name: tool,
      observed: failures,
      expected: 0,
      explanation: `${quoted(tool)} ${isDenied ? 'was denied' : 'failed'} ${failures} times running, on much the same call from one run`,
    },
  };
}

/** Being let through ends a streak of denials. */
export function noteAllowed(streaks: Streak[], call: SeenCall): Sign[] {
  return end(streaks, call.at, (streak) => streak.isDenied && areAlike(streak, call));
}

/** A success ends its own streak. One that changed something, such as an edit, makes the next try a new one. */
export function noteSuccess(streaks: Streak[], call: SeenCall, at: number): Sign[] {
  return end(streaks, at, (streak) => !streak.isDenied && (areAlike(streak, call) || !changesNothing(call)));
}

function end(streaks: Streak[], at: number, isEnded: (streak: Streak) => boolean): Sign[] {
  // A late success says nothing of the failures that came after it.
  const ended = streaks.filter((streak) => at >= streak.at && isEnded(streak));
  if (ended.length === 0) return [];
  for (const streak of ended) streaks.splice(streaks.indexOf(streak), 1);
  return ended
    .filter(({ failures }) => failures >= LOOP)
    .map((streak) => ({ incident: incidentOf(streak), at, lastsMs: 0 }));
}
