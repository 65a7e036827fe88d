import { Injectable } from '@nestjs/common';
import { Refusal } from '@toolwarden/contracts';
import { Closing, ErrorReplies } from '@toolwarden/service';
import { logFailure, logFields, type Span } from '@toolwarden/telemetry';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { UpstreamFailure } from '../outbound/upstream-failure';
import type { ModelApi } from './apis/model-api';
import { Misshapen } from './apis/shapes';
import { ClientLine } from './client-line';
import { type RelayCaller, RelayCallers } from './relay-callers';
import { RelayStop } from './stops';

export interface Visit {
  caller: RelayCaller;
  request: FastifyRequest;
  line: ClientLine;
}

const LONGEST_REPLY_MS = 3_600_000;
// Short of the time in which a replica must have stopped, so that the client hears why and the tokens are counted.
const BEFORE_THE_END_MS = 2_000;

/** Lets a client in, and gives whatever stops its request in the shape of its API's errors. */
@Injectable()
export class RelayDoor {
  constructor(
    private readonly callers: RelayCallers,
    private readonly errors: ErrorReplies,
    private readonly closing: Closing,
  ) {}

  async serve(
    api: ModelApi,
    request: FastifyRequest,
    reply: FastifyReply,
    work: (visit: Visit) => Promise<void>,
  ): Promise<void> {
    void reply.hijack();
    const line = new ClientLine(reply.raw);
    const cutAfter = (ms: number, why: string) =>
      setTimeout(() => line.cut(new Refusal('unavailable', why)), ms);
    const timers = [cutAfter(LONGEST_REPLY_MS, 'the reply took more than an hour')];
    const stopListening = this.closing.listen(() =>
      timers.push(cutAfter(this.closing.limitMs - BEFORE_THE_END_MS, 'this gateway is stopping')),
    );
    let caller: RelayCaller | undefined;
    try {
      await work({ caller: (caller = await this.callers.presume(request)), request, line });
    } catch (error) {
      if (caller) this.callers.forget(caller);
      const cause: unknown = line.signal.aborted ? line.signal.reason : error;
      if (cause === 'left') return;
      const stop = this.stopFor(cause, request.span);
      const body = stop.bodyFor(api.provider);
      if (line.hasBegun) line.end(api.errorEvent(body));
      else line.answer(stop.head, JSON.stringify(body));
      // Or a client that is still sending would never read why.
      request.raw.resume();
    } finally {
      timers.forEach(clearTimeout);
      stopListening();
    }
  }

  private stopFor(error: unknown, span: Span): RelayStop {
    if (error instanceof RelayStop) return error;
    if (!(error instanceof UpstreamFailure || error instanceof Misshapen))
      return RelayStop.error(this.errors.from(error, span));
    const why = error instanceof Misshapen ? `its reply cannot be judged: ${error.message}` : error.message;
    span.setAttribute('error.type', 'provider_failed');
    logFailure('provider', 'warn', { why, ...logFields(span) }, 'a provider failed');
    return RelayStop.providerFailed(why, error instanceof UpstreamFailure && error.status === 'unreachable');
  }
}
