import type { ChainedEvent, Page } from '@toolwarden/contracts';
import { createParser } from 'eventsource-parser';
import { api, ApiError, errorIn, type Query, workspaceUrl } from '../../api/client';

const KEPT = 200;
// The server speaks every 10 seconds, even with nothing to tell.
const SILENCE_MS = 25_000;
const PAUSES_MS = [500, 1_000, 2_000, 5_000];
const LONGEST_PAUSE_MS = 10_000;

export interface Tail {
  /** The newest `KEPT` at most, newest first. */
  events?: ChainedEvent[];
  hasOlder?: boolean;
  isConnected: boolean;
  /** Why it is not connected. */
  error?: Error;
}

export const isHopeless = (error: unknown): boolean =>
  error instanceof ApiError && error.code === 'invalid_request';

/**
 * Keeps the newest events that match, until `signal` aborts. Each connection reads them anew and follows from the
 * last of them. That leaves no gap, and takes no longer after an hour's absence than after a second's.
 */
export async function followTail(filters: Query, signal: AbortSignal, tell: (tail: Tail) => void) {
  let tail: Tail = { isConnected: false };
  const update = (changed: Partial<Tail>) => !signal.aborted && tell((tail = { ...tail, ...changed }));
  let failures = 0;
  while (!signal.aborted) {
    try {
      const query = { ...filters, limit: KEPT };
      const newest = await api<Page<ChainedEvent>>('GET', '/firewall/events', { query, signal });
      update({ events: newest.items, hasOlder: newest.next_cursor !== null });
      await listen({ ...filters, after: newest.items[0]?.seq ?? 0 }, signal, (arrived) => {
        failures = 0;
        const events = [...arrived.toReversed(), ...(tail.events ?? [])];
        const hasOlder = tail.hasOlder || events.length > KEPT;
        update({ events: events.slice(0, KEPT), hasOlder, isConnected: true, error: undefined });
      });
    } catch (cause) {
      const error = cause instanceof ApiError ? cause : new Error('the connection was lost');
      update({ isConnected: false, error });
      if (isHopeless(error)) return;
    }
    await new Promise((resume) => setTimeout(resume, PAUSES_MS[failures++] ?? LONGEST_PAUSE_MS));
  }
}

/** Ends only by throwing. The browser's EventSource would tell neither why it was refused nor that the line is dead. */
async function listen(query: Query, signal: AbortSignal, onHeard: (events: ChainedEvent[]) => void) {
  const hangUp = new AbortController();
  const watch = () => setTimeout(() => hangUp.abort(), SILENCE_MS);
  let timer = watch();
  try {
    const response = await fetch(workspaceUrl('/firewall/events/tail', query), {
      signal: AbortSignal.any([signal, hangUp.signal]),
    });
    if (!response.ok || !response.body) throw await errorIn(response);
    const arrived: ChainedEvent[] = [];
    const parser = createParser({ onEvent: ({ data }) => arrived.push(JSON.parse(data) as ChainedEvent) });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      parser.feed(part.value);
      onHeard(arrived.splice(0));
    }
    throw new ApiError('unavailable', 'the server ended the connection');
  } finally {
    clearTimeout(timer);
    hangUp.abort();
  }
}
