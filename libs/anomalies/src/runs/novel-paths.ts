import type { Severity } from '@toolwarden/contracts';
import { BASELINE_DAYS, DAY_MS, HOUR_MS } from '../durations';
import { quoted, type Sign } from '../findings/sign';
import type { SeenCall } from '../seen-call';
import { plainEffects, soundsRisky } from './tool-verbs';

/** How well a workspace's paths are known. */
export interface PathLearning {
  firstStepAt: number | null;
  /** Those that took a step. */
  runs: number;
  knownInARow: number;
  learnedAt: number | null;
  /** How many harmless new steps may be reported now. */
  allowance: number;
}

export const UNLEARNED: PathLearning = {
  firstStepAt: null,
  runs: 0,
  knownInARow: 0,
  learnedAt: null,
  allowance: 10,
};

const LEAST_RUNS = 20;
/** After this many known steps in a row, fewer than 1 in 15 are likely to be new. */
const KNOWN_STEPS = 50;

export function noteKnownStep(learning: PathLearning): void {
  learning.knownInARow++;
  learning.allowance = Math.min(UNLEARNED.allowance, learning.allowance + 1 / KNOWN_STEPS);
}

/** A workspace whose paths never settle has learned what it can after two weeks. */
export function hasLearned({ learnedAt, runs, knownInARow, firstStepAt }: PathLearning, at: number): boolean {
  const isOld = firstStepAt !== null && at - firstStepAt >= BASELINE_DAYS * DAY_MS;
  return learnedAt !== null || (runs >= LEAST_RUNS && (knownInARow >= KNOWN_STEPS || isOld));
}

export function noteNewStep(
  learning: PathLearning,
  runKey: string,
  beganAt: number,
  from: string,
  call: SeenCall,
): Sign | undefined {
  learning.firstStepAt ??= call.at;
  learning.knownInARow = 0;
  // A fleet that starts in step shows its first step many times before anyone has made the second.
  const { learnedAt } = learning;
  if (learnedAt === null || (beganAt < learnedAt && call.at - learnedAt < HOUR_MS)) return undefined;

  // A new agent brings many new steps at once. The harmless ones are rationed, and can never crowd out a risky one.
  const [severity, why] = rank(call);
  if (severity === 'low') {
    if (learning.allowance < 1) return undefined;
    learning.allowance--;
  }
  return {
    incident: `novel_path ${severity} ${runKey}`,
    at: call.at,
    lastsMs: HOUR_MS,
    isIncrement: true,
    witness: call,
    claim: {
      kind: 'novel_path',
      severity,
      tool_name: call.tool,
      previous_tool_name: from,
      observed: 1,
      expected: 0,
      explanation: `a run went from ${quoted(from)} to ${quoted(call.tool)}, which no run here has done before${why}`,
    },
  };
}

function rank(call: SeenCall): [Severity, string] {
  const effects = plainEffects(call);
  if (effects.length > 0) return ['high', `, with the effect ${effects.join(', ')}`];
  if (call.fate !== 'ran') return ['medium', `, and was ${call.fate}`];
  if (call.effects) return ['medium', ', with code that cannot be analysed'];
  return soundsRisky(call.tool) ? ['medium', ', and its name suggests a risk'] : ['low', ''];
}
