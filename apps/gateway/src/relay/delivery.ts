import { writeJson } from '../exact-json';
import { UpstreamFailure } from '../outbound/upstream-failure';
import type { ModelApi, Sieve } from './apis/model-api';
import type { ClientLine, Head } from './client-line';
import type { Meter } from './meter';
import type { ReplyUmpire } from './reply-umpire';
import { readFrame, readObject } from './streams/frames';
import { Transcript } from './streams/transcript';

/** A reply as the provider gave it: its JSON, or its events. Part of a stored format. */
export type Original = string | string[];

interface Setting {
  api: ModelApi;
  line: ClientLine;
  head: Head;
  umpire: ReplyUmpire;
  /** The relay asked for the usage, and the client did not. */
  hidesUsage: boolean;
  meter?: Meter;
  /** Runs when all is judged, before the client can know that the reply is whole. It throws to hold the reply. */
  conclude(original: Original): Promise<void>;
}

export async function deliverWhole(setting: Setting, text: string): Promise<void> {
  const { api, line, head, umpire, meter } = setting;
  if (meter) meter.estimateOutput = () => Math.ceil(text.length / 4);
  const reply = readObject(text);
  meter?.note(api.usageIn(reply));
  const isChanged = await api.filter(reply, umpire);
  await setting.conclude(text);
  line.answer(head, isChanged ? writeJson(reply) : text);
}

export async function deliverStream(
  setting: Setting,
  batches: AsyncIterable<string[]> | Iterable<string[]>,
): Promise<void> {
  const { api, line, head, umpire, meter } = setting;
  const transcript = new Transcript(api);
  const sieve: Sieve = api.sieve(umpire, (raw) => umpire.isHolding || line.add(raw), setting.hidesUsage);
  if (meter) meter.estimateOutput = () => transcript.estimatedTokens;
  line.begin(head, api.keepAlive, () => sieve.isBusy || umpire.isHolding);

  let hasEnded = false;
  for await (const batch of batches) {
    for (const raw of batch) {
      // Only blank lines and comments may follow the end.
      if (hasEnded) {
        if (!raw.includes('data') || raw.trim() === 'data: [DONE]') line.add(readFrame(raw).raw);
        continue;
      }
      const frame = readFrame(raw);
      const ending = api.endingOf(frame);
      transcript.add(frame);
      meter?.note(frame.event && api.usageIn(frame.event));
      // What is ready does not wait for a verdict, but the last event waits for the conclusion.
      if (ending) line.flush();
      const judging = sieve.accept(frame);
      if (judging && !ending) line.flush();
      if (judging) await judging;

      if (ending === 'failed' && umpire.isHolding)
        throw new UpstreamFailure('invalid', 'its reply ended in an error');
      if (ending === 'failed') await meter?.close('other');
      if (ending === 'whole') await setting.conclude(transcript.finish());
      hasEnded = !!ending;
    }
    await line.drain();
  }
  if (!hasEnded && sieve.isBusy)
    throw new UpstreamFailure('unreachable', 'its reply broke off in a tool call');
  if (!hasEnded) await setting.conclude(transcript.finish());
  line.end();
}
