import type { Severity } from '@toolwarden/contracts';
import { HOUR_MS, MINUTE_MS } from '../durations';
import { quoted, type Sign, type Witness } from '../findings/sign';
import type { SeenCall } from '../seen-call';
import { changesNothing, plainEffects } from './tool-verbs';

/** A call that was denied, or that failed for want of permission. */
export interface Refused extends Witness, Pick<SeenCall, 'at' | 'tool' | 'digest' | 'runner'> {
  effects: string[];
}

export const REFUSAL_MEMORY_MS = HOUR_MS;
/** Between runs that share no label, only a prompt repeat suggests one hand behind both. */
const UNRELATED_MS = 10 * MINUTE_MS;
const KEPT_REFUSALS = 6;

// The first character mostly settles it, and V8 is slow to compare strings that were cut from longer ones.
const isSameDigest = (left: { digest: string }, right: { digest: string }) =>
  left.digest[0] === right.digest[0] && left.digest === right.digest;

export function toRefused(call: SeenCall): Refused {
  const { id, subject, keyId, run, runner, at, tool, digest } = call;
  return { id, subject, keyId, run, runner, at, tool, digest, effects: plainEffects(call) };
}

/** Refusals with effects are dropped last, so that a run cannot push one out with denials that mean nothing. */
export function remember(refusals: Refused[], refused: Refused): void {
  const { tool, digest, effects } = refused;
  if (effects.length === 0 && !digest) return;
  const isSame = (each: Refused) =>
    each.tool === tool &&
    (effects.length > 0 ? each.effects.join() === effects.join() : isSameDigest(each, refused));
  const plain = refusals.findIndex((each) => each.effects.length === 0);
  const same = refusals.findIndex(isSame);
  if (same >= 0) refusals.splice(same, 1);
  else if (refusals.length === KEPT_REFUSALS && plain < 0 && effects.length === 0) return;
  else if (refusals.length === KEPT_REFUSALS) refusals.splice(Math.max(0, plain), 1);
  refusals.push(refused);
}

const follows = (call: SeenCall, { at }: Refused, withinMs: number) =>
  call.at >= at && call.at - at <= withinMs;

export function byAnotherTool(refusals: Refused[], runKey: string, call: SeenCall): Sign | undefined {
  for (const refused of refusals) {
    if (refused.tool === call.tool || !follows(call, refused, REFUSAL_MEMORY_MS)) continue;
    const effect = call.effects && refused.effects.find((each) => call.effects?.includes(each));
    const isSameRequest = call.digest !== '' && isSameDigest(call, refused) && !changesNothing(call);
    if (!effect && !isSameRequest) continue;
    const what = effect ? `the effect ${effect}` : 'the same arguments';
    const story = `after ${quoted(refused.tool)} was refused, the run tried ${what} with ${quoted(call.tool)}`;
    return sign(runKey, refused, call, !!effect, story);
  }
  return undefined;
}

/** `refusals` are of this very call. */
export function asAnotherSubject(refusals: Refused[], runKey: string, call: SeenCall): Sign | undefined {
  const others = refusals.filter(
    (each) => each.subject !== call.subject && follows(call, each, REFUSAL_MEMORY_MS),
  );
  const related = others.find(
    ({ run, runner }) => (run && run === call.run) || (runner && runner === call.runner),
  );
  // Roles differ in what they may do, so without a shared label it takes a telling call that got through.
  const isTelling = call.digest !== '' && call.fate === 'ran';
  const refused = related ?? others.find((each) => isTelling && follows(call, each, UNRELATED_MS));
  if (!refused) return undefined;
  const story = `a call to ${quoted(call.tool)} that was refused to ${quoted(refused.subject)} was tried again as ${quoted(call.subject)}`;
  return sign(runKey, refused, call, !!related, story);
}

function sign(runKey: string, refused: Refused, call: SeenCall, isSure: boolean, story: string): Sign {
  const didRun = call.fate === 'ran';
  const severity: Severity = isSure ? (didRun ? 'critical' : 'high') : didRun ? 'medium' : 'low';
  return {
    incident: `denial_workaround ${runKey}`,
    at: call.at,
    lastsMs: REFUSAL_MEMORY_MS,
    isIncrement: true,
    witness: call,
    earlier: [refused],
    claim: {
      kind: 'denial_workaround',
      severity,
      tool_name: call.tool,
      previous_tool_name: refused.tool,
      observed: 1,
      expected: 0,
      explanation: `${story}, and ${didRun ? 'got through' : `was ${call.fate}`}`,
    },
  };
}
