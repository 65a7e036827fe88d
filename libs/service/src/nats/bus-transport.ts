import { type CustomTransportStrategy, type MessageHandler, Server } from '@nestjs/microservices';
import { type Bus, type BusMessage, Responder } from '@toolwarden/bus';
import { Refusal, type Subject, SUBJECTS } from '@toolwarden/contracts';
import { counter, logFailure, secondsHistogram, startServerSpan } from '@toolwarden/telemetry';
import type { ErrorReplies } from '../error-replies';
import { type BusRequest, Thrown } from './answers';

const MAX_IN_FLIGHT = 10_000;

/** Request and reply in plain JSON. Nest's own NATS transport needs its envelope, and does not drain. */
export class BusTransport extends Server implements CustomTransportStrategy {
  private readonly responder: Responder;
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
    const startedAt = performance.now();
    const isReadable = hasReadableHeaders(message);
    const destination = `${this.bus.prefix}.${subject}`;
    const span = startServerSpan(`process ${destination}`, isReadable ? message.header : () => undefined, {
      'messaging.system': 'nats',
      'messaging.operation.name': 'process',
      'messaging.destination.name': destination,
    });
    try {
      if (!isReadable) throw new Refusal('invalid_request', 'the NATS headers are malformed');
      if (this.responder.inFlight >= MAX_IN_FLIGHT)
        throw new Refusal('unavailable', 'the service is overloaded');
      const request: BusRequest = {
        payload: message.payload,
        authorization: message.header('authorization'),
        header: message.header,
        span,
      };
      const result: unknown = await handler(request);
      if (result instanceof Thrown) throw result.error;
      return this.fitting(JSON.stringify(result));
    } catch (error) {
      return JSON.stringify(this.errors.from(error, span));
    } finally {
      span.end();
      this.duration.record((performance.now() - startedAt) / 1000, { subject });
    }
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
