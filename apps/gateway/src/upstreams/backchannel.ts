import {
  ProtocolError,
  ProtocolErrorCode,
  type RequestId,
  type Transport,
} from '@modelcontextprotocol/client';
import type { Audience, Fields, Message } from './audience';
import type { Arrival } from './http-transport';

const CAPABILITY_FOR = new Map<string, 'sampling' | 'elicitation'>([
  ['sampling/createMessage', 'sampling'],
  ['elicitation/create', 'elicitation'],
]);
const OPEN_QUESTIONS = 256;

export async function put(question: Message, audience: Audience | undefined): Promise<Fields> {
  const needed = CAPABILITY_FOR.get(question.method);
  if (!needed || !audience?.capabilities[needed])
    throw new ProtocolError(
      ProtocolErrorCode.MethodNotFound,
      `the server needs ${needed ?? 'input'}, and no client can give it`,
    );
  return audience.ask(question);
}

/** Takes what a server says in mid-call to the client whose call it is. */
export class Backchannel {
  private readonly calls = new Map<RequestId, Audience>();
  private lastCall = 0;
  private openQuestions = 0;
  private firstSubject: string | undefined;
  private isShared = false;

  constructor(private readonly transport: Transport) {}

  get isIdle(): boolean {
    return this.calls.size === 0;
  }

  /** Gives the id by which the wire relates messages to the call. */
  begin(audience: Audience): RequestId {
    this.isShared ||= (this.firstSubject ??= audience.subject) !== audience.subject;
    this.calls.set(++this.lastCall, audience);
    return this.lastCall;
  }

  end(call: RequestId): void {
    this.calls.delete(call);
  }

  /** False for a message that is not for a client. */
  relay({ id, method, params = {} }: Message & { id?: RequestId }, arrival: Arrival | undefined): boolean {
    if (method === 'notifications/message') this.audienceOf(arrival)?.log(params);
    else if (id === undefined || !CAPABILITY_FOR.has(method)) return false;
    else if (this.openQuestions < OPEN_QUESTIONS)
      void this.answer(id, { method, params }, this.audienceOf(arrival));
    return true;
  }

  private async answer(id: RequestId, question: Message, audience: Audience | undefined): Promise<void> {
    this.openQuestions++;
    const answer = await put(question, audience).then(
      (result) => ({ result }),
      ({ code = ProtocolErrorCode.InternalError, message }: ProtocolError) => ({ error: { code, message } }),
    );
    this.openQuestions--;
    await this.transport.send({ jsonrpc: '2.0', id, ...answer }).catch(() => undefined);
  }

  /** Where the wire does not say, a message could be left over from any earlier call, so it may not go to another subject. */
  private audienceOf(arrival: Arrival | undefined): Audience | undefined {
    if (arrival?.relatedRequestId !== undefined) return this.calls.get(arrival.relatedRequestId);
    const waiting = this.isShared ? [] : [...this.calls.values()];
    return waiting.every(({ address }) => address === waiting[0]?.address) ? waiting.at(-1) : undefined;
  }
}
