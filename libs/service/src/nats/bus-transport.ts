import type { Type } from '@nestjs/common';
import { type CustomTransportStrategy, Server } from '@nestjs/microservices';
import { type Bus, type BusMessage, Responder } from '@toolwarden/bus';
import { Refusal, type Subject, SUBJECTS } from '@toolwarden/contracts';
import { counter, logFailure, secondsHistogram, startServerSpan } from '@toolwarden/telemetry';
import type { ErrorReplies } from '../error-replies';
import { countShed } from '../shedding';
import type { Answerer, BusRequest } from './answers';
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
    private readonly instanceOf: (controller: Type) => unknown,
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
      for (const [subject, { extras }] of this.messageHandlers) {
        if (!isDeclared(subject))
          throw new Error(`the subject ${subject} declares no caller; add it to SUBJECTS`);
        const { controller, method } = extras as Answerer;
        await this.responder.answer(
          subject,
          this.replierOn(subject, method.bind(this.instanceOf(controller))),
        );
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

  private replierOn(subject: Subject, answer: Answerer['method']): (message: BusMessage) => Promise<string> {
    const destination = `${this.bus.prefix}.${subject}`;
    const [spanName, labels] = [`process ${destination}`, { subject }];
    const attributes = {
      'messaging.system': 'nats',
      'messaging.operation.name': 'process',
      'messaging.destination.name': destination,
    };

    return async ({ payload, header }) => {
      const arrivedAt = performance.now();
      const span = startServerSpan(spanName, header ?? (() => undefined), attributes);
      const hasRoom = this.room.enter(subject, payload.length);
      try {
        if (!header) throw new Refusal('invalid_request', 'the NATS headers are malformed');
        if (!hasRoom) countShed('overload');
        const request: BusRequest = {
          payload,
          authorization: header('authorization'),
          header,
          span,
          arrivedAt,
        };
        const answered = hasRoom ? answer(request) : OVERLOADED;
        const result = answered instanceof Refusal ? answered : await answered;
        return this.fitting(
          JSON.stringify(result instanceof Refusal ? this.errors.from(result, span) : result),
        );
      } catch (error) {
        return JSON.stringify(this.errors.from(error, span));
      } finally {
        if (hasRoom) this.room.leave(subject, payload.length);
        span.end();
        this.duration.record((performance.now() - arrivedAt) / 1000, labels);
      }
    };
  }

  /** The asker would otherwise only time out. */
  private fitting(reply: string): string {
    const limit = this.bus.maxPayload;
    if (reply.length * 3 <= limit || Buffer.byteLength(reply) <= limit) return reply;
    throw new Refusal('too_large', `the answer is above the NATS server's limit of ${limit} bytes`);
  }
}

const isDeclared = (subject: string): subject is Subject => Object.hasOwn(SUBJECTS, subject);
