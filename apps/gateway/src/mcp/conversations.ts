import { randomUUID } from 'node:crypto';
import { type Progress, ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';
import { Injectable } from '@nestjs/common';
import { digestOf, LIMITS, Refusal } from '@toolwarden/contracts';
import type { Audience, Fields, Message } from '../upstreams/audience';
import type { Exchange } from './exchange';
import { HEARTBEAT_MS, ParkedCall, type Resumption, type Turn } from './parked-call';
import { Peers } from './peers';
import { Stop } from './stops';

const PICKUP_WAIT_MS = 3_000;
const SILENCE_MS = 5 * HEARTBEAT_MS;
const LOG_LEVELS: unknown[] = [
  'debug',
  'info',
  'notice',
  'warning',
  'error',
  'critical',
  'alert',
  'emergency',
];

const noSuchState = () =>
  new ProtocolError(ProtocolErrorCode.InvalidParams, 'Invalid or expired requestState');

const lost = () =>
  Stop.failure('the replica that had the call has stopped. The call may or may not have run.');

function bindingOf({ caller: { key }, query, request: { method, params } }: Exchange): string {
  return digestOf(
    [key.workspace_id, key.subject, query.server, method, params.name, params.uri, params.arguments].map(
      (part) => part ?? null,
    ),
  );
}

const mayPark = ({ push, capabilities }: Exchange): boolean =>
  !push && !!(capabilities.sampling ?? capabilities.elicitation);

/** Lets an upstream reach the client during a call, in the way of the client's generation. */
@Injectable()
export class Conversations {
  /** By workspace, the calls that have asked something. They outlive their requests, which the door bounds. */
  private readonly parked = new Map<string, Set<ParkedCall>>();

  constructor(private readonly peers: Peers) {}

  /** Before the decision, so that no grant is spent on a call that finds no room. */
  refuseIfCrowded(exchange: Exchange): void {
    if (
      mayPark(exchange) &&
      (this.parked.get(exchange.caller.key.workspace_id)?.size ?? 0) >= LIMITS.parkedCalls
    )
      throw new Refusal(
        'rate_limited',
        `${LIMITS.parkedCalls} calls of this workspace wait for their clients' input`,
      );
  }

  hold(exchange: Exchange, work: (audience: Audience) => Promise<Fields>): Promise<Fields> {
    const { context, push, caller } = exchange;
    if (!mayPark(exchange)) {
      const ask = push ?? (() => Promise.reject(new Error('the client takes no questions')));
      return work(
        audienceOf(exchange, context.signal, (notification) => notify(exchange, notification), ask),
      );
    }
    const call = new ParkedCall(this.peers, () => bindingOf(exchange));
    const workspaceId = caller.key.workspace_id;
    const ask = (question: Message) => {
      this.parked.set(workspaceId, (this.parked.get(workspaceId) ?? new Set<ParkedCall>()).add(call));
      return call.ask(question);
    };
    const finish = (last: Turn) => {
      const calls = this.parked.get(workspaceId);
      if (calls?.delete(call) && calls.size === 0) this.parked.delete(workspaceId);
      call.finish(last);
    };
    return this.follow(exchange, (leg) => {
      call.attach(leg);
      work(audienceOf(exchange, call.signal, (notification) => call.notify(notification), ask)).then(
        (result) => finish({ result }),
        ({ code, message, data }: ProtocolError) => finish({ error: { code, message, data } }),
      );
    });
  }

  /** Gives the client's answers to the call that asked for them. It never starts one. */
  resume(exchange: Exchange, state: string): Promise<Fields> {
    if (!/^[\da-f-]{36}$/.test(state)) throw noSuchState();
    const start = (leg: string) => {
      const resumption: Resumption = { leg, responses: exchange.context.inputResponses ?? {} };
      this.peers.send(`${bindingOf(exchange)} ${state}`, resumption);
    };
    return this.follow(exchange, start, PICKUP_WAIT_MS);
  }

  private async follow(exchange: Exchange, start: (leg: string) => void, pickupMs?: number): Promise<Fields> {
    const [leg, { signal }] = [randomUUID(), exchange.context];
    signal.throwIfAborted();
    let [stopListening, timer] = [() => undefined as unknown, undefined as NodeJS.Timeout | undefined];
    let onAbort = () => undefined as unknown;
    try {
      return await new Promise<Fields>((resolve, reject) => {
        if (pickupMs) timer = setTimeout(() => reject(noSuchState()), pickupMs);
        stopListening = this.peers.listen(leg, ({ notification, result, error }: Turn) => {
          clearTimeout(timer);
          if (pickupMs) timer = setTimeout(() => reject(lost()), SILENCE_MS);
          if (notification) notify(exchange, notification);
          if (result) resolve(result);
          if (error) reject(new ProtocolError(error.code, error.message, error.data));
        });
        onAbort = () => (this.peers.send(`${leg} left`, {}), reject(new Error('the client left')));
        signal.addEventListener('abort', onAbort);
        start(leg);
      });
    } finally {
      clearTimeout(timer);
      stopListening();
      signal.removeEventListener('abort', onAbort);
    }
  }
}

/** Progress takes the token of the request that is open now. */
function notify({ context }: Exchange, { method, params }: Message): void {
  const progressToken = context._meta?.progressToken;
  const isProgress = method === 'notifications/progress';
  if (isProgress && progressToken === undefined) return;
  context
    .notify({ method, params: isProgress ? { ...params, progressToken } : params })
    .catch(() => undefined);
}

function audienceOf(
  { caller, address, capabilities, logLevel, context }: Exchange,
  signal: AbortSignal,
  send: (notification: Message) => void,
  ask: Audience['ask'],
): Audience {
  const progress = (params: Progress) => send({ method: 'notifications/progress', params });
  const log = (params: Fields) => {
    if (logLevel && LOG_LEVELS.indexOf(params.level) >= LOG_LEVELS.indexOf(logLevel))
      send({ method: 'notifications/message', params });
  };
  return {
    subject: caller.key.subject,
    address,
    capabilities,
    logLevel,
    signal,
    ask,
    log,
    progress: context._meta?.progressToken === undefined ? undefined : progress,
  };
}
