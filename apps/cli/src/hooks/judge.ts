import { hasMissedParser, prepareEffects } from '@toolwarden/effects';
import {
  answerLocalHold,
  answerRuling,
  type HookAnswer,
  type HookClient,
  noObjection,
  readHookEvent,
} from '@toolwarden/hooks';
import { compile, decide } from '@toolwarden/policy';
import { cutOff } from './cut-off';
import { readOfflinePolicy } from './offline-policy';
import type { HookOptions } from './options';

export { answerFailure, refusalIn } from '@toolwarden/hooks';

const TOO_SLOW = 'it takes too long to analyse; split it into smaller calls.';
const UNSAVED = { id: 'file', revision: 'file' };

export async function judgeOffline(
  client: HookClient,
  input: Uint8Array,
  options: HookOptions,
  remainingMs: () => number,
): Promise<HookAnswer> {
  const event = readHookEvent(client, input, options.project);
  if (event.kind !== 'before') return noObjection(event.client);

  const policy = await readOfflinePolicy(options, remainingMs());
  const judge = () => decide(compile(policy, UNSAVED), event.call, undefined);
  let judgement = cutOff(judge, remainingMs(), TOO_SLOW);
  if (hasMissedParser()) {
    // Or the exit would wait for V8 to optimise a parser that is used once.
    (await import('node:v8')).setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
    await prepareEffects();
    judgement = cutOff(judge, remainingMs(), TOO_SLOW);
  }
  const { ruling, hold } = judgement;
  return hold ? answerLocalHold(event, ruling, hold.terms.reviewers) : answerRuling(event, ruling);
}
