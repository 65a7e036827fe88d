import { randomUUID } from 'node:crypto';
import { ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';
import type { Fields, Message } from '../upstreams/audience';
import type { Peers } from './peers';

/** What a call says to the request that is waiting on it. */
export interface Turn {
  notification?: Message;
  result?: Fields;
  error?: { code: number; message: string; data?: unknown };
}

export interface Resumption {
  /** Where the turns go from now on. */
  leg: string;
  responses: Record<string, unknown>;
}

/** An empty turn shows another replica that this one still has the call. */
export const HEARTBEAT_MS = 2_000;
const ANSWER_WAIT_MS = 10 * 60_000;
const TOO_LARGE = {
  code: ProtocolErrorCode.InternalError,
  message: 'the result is too large to pass between replicas',
};

/**
 * A call of a 2026-07-28 client, which cannot be asked anything in mid-request. When the upstream has a
 * question, the request ends with `input_required`, and the call waits here for the client's repeat. The
 * state that the client gets is a random name, good once, so one grant covers one call however many rounds it takes.
 */
export class ParkedCall {
  private readonly stop = new AbortController();
  private readonly questions = new Map<string, { question: Message; resolve: (answer: Fields) => void }>();
  private leg: string | undefined;
  private last: Turn | undefined;
  private stopListening: () => void = () => undefined;

  /** `binding` is the same only for the same call from the same subject. */
  constructor(
    private readonly peers: Peers,
    private readonly binding: () => string,
  ) {}

  get signal(): AbortSignal {
    return this.stop.signal;
  }

  attach(leg: string): void {
    this.leg = leg;
    const heartbeat = setInterval(() => this.say(leg, {}), HEARTBEAT_MS);
    const stopListening = this.peers.listen(`${leg} left`, () => this.abandon());
    this.stopListening = () => (clearInterval(heartbeat), stopListening());
  }

  notify(notification: Message): void {
    if (this.leg) this.say(this.leg, { notification });
  }

  ask(question: Message): Promise<Fields> {
    return new Promise((resolve, reject) => {
      this.questions.set(randomUUID(), { question, resolve });
      this.signal.addEventListener('abort', () =>
        reject(new ProtocolError(ProtocolErrorCode.InternalError, 'the client did not answer')),
      );
      // Questions that come together go out together.
      setImmediate(() => this.endLeg());
    });
  }

  finish(last: Turn): void {
    this.last = last;
    this.endLeg();
  }

  private endLeg(): void {
    const { leg, last, questions } = this;
    if (!leg || (!last && questions.size === 0)) return;
    this.leg = undefined;
    this.stopListening();
    if (last) return this.say(leg, last);

    const requestState = randomUUID();
    const timer = setTimeout(() => this.abandon(), ANSWER_WAIT_MS).unref();
    const stopListening = this.peers.listen(`${this.binding()} ${requestState}`, (resumption: Resumption) =>
      this.resume(resumption),
    );
    this.stopListening = () => (clearTimeout(timer), stopListening());
    const inputRequests = Object.fromEntries([...questions].map(([name, { question }]) => [name, question]));
    this.say(leg, { result: { resultType: 'input_required', inputRequests, requestState } });
  }

  private resume({ leg, responses }: Resumption): void {
    this.stopListening();
    this.attach(leg);
    this.say(leg, {});
    for (const [name, answer] of Object.entries(responses)) {
      this.questions.get(name)?.resolve(answer as Fields);
      this.questions.delete(name);
    }
    this.endLeg();
  }

  private abandon(): void {
    this.leg = undefined;
    this.stopListening();
    this.stop.abort();
  }

  private say(leg: string, turn: Turn): void {
    try {
      this.peers.send(leg, turn);
    } catch {
      if (turn.result) this.peers.send(leg, { error: TOO_LARGE });
    }
  }
}
