import { type CustomTransportStrategy, type MessageHandler, Server } from '@nestjs/microservices';
import { type Bus, type BusMessage, Responder } from '@toolwarden/bus';
import { Refusal, type Subject, SUBJECTS } from '@toolwarden/contracts';
import { counter, logFailure, secondsHistogram, type Span, startServerSpan } from '@toolwarden/telemetry';
import type { ErrorReplies } from '../error-replies';
import { countShed } from '../shedding';
import { type BusRequest, Thrown } from './answers';
import { Room } from './room';

// Shared among subjects. Twice what agents are given, so that those are refused by workspace before they meet this.
const ROOM = { requests: 20_000, bytes: 256 * 2 ** 20 };
const OVERLOADED = new Refusal('unavailable', 'the service is overloaded');

/** Request and reply in plain JSON. Nest's own NATS transport needs its envelope, and does not drain. */
export class BusTransport extends Server implements CustomTransportStrategy {
  private readonly responder: Responder;
  private readonly room = new Room(ROOM);
  private readonly duration = secondsHistogram(
    'toolwarden.request.duration',
    'From a NATS request to its reply',
  );

  constructor(
    private readonly bus: Bus,
    private readonly errors: ErrorReplies,
    options: { queue: string; replyPrefixes: string[] },
  ) {
    super();
    const unanswerable = counter('toolwarden.unanswerable', 'NATS requests that could not be given a reply');
    const onUnanswerable = (cause: string) => {
      unanswerable.record(1);
      logFailure('unanswerable', 'warn', {}, `dropped a request: ${cause}`);
    };
    this.responder = new Responder(bus, { ...options, onUnanswerable });
  }

  async listen(done: (error?: unknown) => void): Promise<void> {
    try {
      for (const [subject, handler] of this.messageHandlers) {
        if (!isDeclared(subject))
          throw new Error(`the subject ${subject} declares no caller; add it to SUBJECTS`);
        await this.responder.answer(subject, (message) => this.reply(subject, handler, message));
      }
      done();
    } catch (error) {
      done(error);
    }
  }

  close(): Promise<void> {
    return this.responder.drain();
  }

  on(): never {
    throw new Error('this transport emits no events');
  }

  unwrap<Native>(): Native {
    return this.bus as Native;
  }

  private async reply(subject: Subject, handler: MessageHandler, message: BusMessage): Promise<string> {
    const arrivedAt = performance.now();
    const isReadable = hasReadableHeaders(message);
    const destination = `${this.bus.prefix}.${subject}`;
    const span = startServerSpan(`process ${destination}`, isReadable ? message.header : () => undefined, {
      'messaging.system': 'nats',
      'messaging.operation.name': 'process',
      'messaging.destination.name': destination,
    });
    const { payload, header } = message;
    const hasRoom = this.room.enter(subject, payload.length);
    try {
      if (!isReadable) throw new Refusal('invalid_request', 'the NATS headers are malformed');
      if (!hasRoom) countShed('overload');
      const request: BusRequest = {
        payload,
        authorization: header('authorization'),
        header,
        span,
        arrivedAt,
      };
      const result: unknown = hasRoom ? await handler(request) : OVERLOADED;
      if (result instanceof Thrown) return this.refusal(result.error, span);
      if (result instanceof Refusal) return this.refusal(result, span);
      return this.fitting(JSON.stringify(result));
    } catch (error) {
      return this.refusal(error, span);
    } finally {
      if (hasRoom) this.room.leave(subject, payload.length);
      span.end();
      this.duration.record((performance.now() - arrivedAt) / 1000, { subject });
    }
  }

  private refusal(error: unknown, span: Span): string {
    return JSON.stringify(this.errors.from(error, span));
  }

  /** The asker would otherwise only time out. */
  private fitting(reply: string): string {
    const limit = this.bus.maxPayload;
    if (reply.length * 3 <= limit || Buffer.byteLength(reply) <= limit) return reply;
    throw new Refusal('too_large', `the answer is above the NATS server's limit of ${limit} bytes`);
  }
}

const isDeclared = (subject: string): subject is Subject => Object.hasOwn(SUBJECTS, subject);

function hasReadableHeaders(message: BusMessage): boolean {
  try {
    message.header('authorization');
    return true;
  } catch {
    return false;
  }
}
