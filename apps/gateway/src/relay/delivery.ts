import { writeJson } from '../exact-json';
import { UpstreamFailure } from '../outbound/upstream-failure';
import type { ModelApi } from './apis/model-api';
import type { ClientLine, Head } from './client-line';
import type { Meter } from './meter';
import type { ReplyUmpire } from './reply-umpire';
import { readFrame, readObject } from './streams/frames';
import { Outlet } from './streams/outlet';
import { BYTES_PER_TOKEN, Transcript } from './streams/transcript';

/** A reply as the provider gave it: its JSON, or its events. Part of a stored format. */
export type Original = string | string[];

interface Setting {
  api: ModelApi;
  line: ClientLine;
  head: Head;
  umpire: ReplyUmpire;
  /** The relay asked for the usage, and the client did not. */
  hidesUsage: boolean;
  mayHold?: boolean;
  meter?: Meter;
  /** Runs when all is judged, before the client can know that the reply is whole. It throws to hold the reply. */
  conclude(original: Original): Promise<void>;
}

export async function deliverWhole(setting: Setting, text: string): Promise<void> {
  const { api, line, head, umpire, meter } = setting;
  if (meter) meter.estimateOutput = () => Math.ceil(text.length / BYTES_PER_TOKEN);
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
  const outlet = new Outlet(line, umpire, !!setting.mayHold);
  const sieve = api.sieve(umpire, outlet.emit, setting.hidesUsage);
  if (meter) meter.estimateOutput = () => transcript.estimatedTokens;
  line.begin(head, api.keepAlive, () => sieve.isBusy || outlet.isBusy);

  let ended: 'whole' | 'failed' | undefined;
  const end = async (ending: 'whole' | 'failed') => {
    if (ending === 'whole') await setting.conclude(transcript.finish());
    else if (umpire.isHolding) throw new UpstreamFailure('invalid', 'its reply ended in an error');
    else await meter?.close('other');
    outlet.letOut();
    ended = ending;
  };
  try {
    for await (const batch of batches) {
      for (const raw of batch) {
        const frame = readFrame(raw);
        const ending = api.endingOf(frame);
        // A failure may be told twice, and some clients heed only the second.
        if (ended && !(ended === 'failed' && ending === 'failed')) {
          if (!frame.event) line.add(raw);
          continue;
        }
        if (transcript.add(frame) === 'text') outlet.letOut();
        meter?.note(frame.event && api.usageIn(frame.event));
        // What is ready does not wait for a verdict, but the last event waits for the conclusion.
        if (ending) line.flush();
        const judging = sieve.accept(frame);
        if (judging && !ending) line.flush();
        if (judging) await judging;
        if (ending) await end(ending);
      }
      await line.drain();
    }
  } catch (error) {
    // The client has its reply, whatever becomes of the connection afterwards.
    if (!ended) throw error;
  }
  if (!ended && sieve.isBusy) throw new UpstreamFailure('unreachable', 'its reply broke off in a tool call');
  if (!ended) await end('whole');
  line.end();
}
