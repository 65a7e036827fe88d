import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import {
  type Decision,
  type Dispatch,
  type DispatchRequest,
  type JsonObject,
  messageOf,
  Refusal,
} from '@toolwarden/contracts';
import { Closing } from '@toolwarden/service';
import type { Caller } from '../callers/callers';
import { Checkpoint } from '../callers/checkpoint';
import { Directory } from '../directory/directory';
import { ActionSender, type Parcel } from './action-sender';
import { stored, unsent } from './answers';
import { mayRun, requestDigestOf } from './dispatch-row';
import { type Claim, DispatchStore } from './dispatch-store';
import type { Ending } from './endings';

const REPEAT_WAIT_MS = 10_000;
const LOOK_EVERY_MS = 100;

/** Runs an operation at most once: it claims it, has it judged, marks it as running, and only then sends it. */
@Injectable()
export class Dispatcher implements BeforeApplicationShutdown {
  private readonly running = new Set<Promise<unknown>>();

  constructor(
    private readonly directory: Directory,
    private readonly store: DispatchStore,
    private readonly checkpoint: Checkpoint,
    private readonly sender: ActionSender,
    private readonly closing: Closing,
  ) {}

  /** A run goes on when its client leaves, so draining the requests is not enough. */
  async beforeApplicationShutdown(): Promise<void> {
    await Promise.allSettled(this.running);
  }

  /** For a request that names no operation. An identical one that has not ended is the one that it means. */
  async nameFor({ key }: Caller, request: Omit<DispatchRequest, 'operation_id'>): Promise<string> {
    return (await this.store.unfinishedLike(requestDigestOf(key, request))) ?? randomUUID();
  }

  async status(caller: Caller, operationId: string): Promise<Dispatch> {
    const row = await this.store.find(caller.key, operationId);
    if (!row?.state)
      throw new Refusal('not_found', 'the gateway has sent no such operation for this subject');
    const action = (await this.directory.at(caller.key)).actions.get(row.action);
    return stored(row, row.state, this.store.resultOf(row), !!action?.idempotent);
  }

  async run(caller: Caller, request: DispatchRequest): Promise<Dispatch> {
    const { key } = caller;
    const action = (await this.directory.at(key)).actions.get(request.action);
    for (const deadline = Date.now() + REPEAT_WAIT_MS; ; await pause(LOOK_EVERY_MS)) {
      const row = await this.store.find(key, request.operation_id);
      if (row?.state && row.request_digest !== requestDigestOf(key, request))
        return this.refuseConflict(caller, request);
      const isOut = Date.now() > deadline || this.closing.hasBegun;
      if (row?.state && !mayRun(row, !!action?.idempotent) && (row.state !== 'running' || isOut))
        return this.status(caller, request.operation_id);
      if (!action) throw new Refusal('not_found', 'action: no such action is enabled');
      if (!row?.is_leased) {
        const parcel = await this.sender.pack(caller, action, request.arguments, request.artifact);
        const claim = await this.store.claim(key, request, action.idempotent);
        if (claim)
          return this.tracked(this.runClaimed(caller, request, parcel, claim).finally(() => claim.release()));
      }
      if (isOut)
        throw new Refusal('unavailable', 'another request for this operation is being judged; ask again');
    }
  }

  private async runClaimed(
    caller: Caller,
    request: DispatchRequest,
    parcel: Parcel,
    claim: Claim,
  ): Promise<Dispatch> {
    const { row } = claim;
    // A retry after a transient error counts against its approval, so that error must be on record first.
    const isRetry = row.state === 'failed' && row.settled_by === null;
    if (isRetry)
      await this.checkpoint.report(caller, {
        decision_id: row.decision_id,
        outcome: 'error',
        error_kind: 'transient',
      });
    const decision = await this.checkpoint.decide(caller, callOf(request), { resumes: !isRetry });
    if (!decision.allowed) return unsent(request, decision);

    const [{ decision_id }, startedAt] = [decision, performance.now()];
    await claim.begin(decision_id);
    const ending = await this.send(caller, request, parcel, decision);
    await claim.finish(ending, ending.errorKind === 'transient');
    if (ending.state !== 'unknown') {
      const [outcome, duration_ms] = [
        ending.errorKind ? 'error' : 'ok',
        Math.round(performance.now() - startedAt),
      ] as const;
      await this.checkpoint.report(caller, {
        decision_id,
        outcome,
        error_kind: ending.errorKind,
        duration_ms,
      });
    }
    return {
      ...(await this.status(caller, request.operation_id)),
      approval: decision.approval,
      repeated: false,
    };
  }

  private async send(
    caller: Caller,
    { operation_id }: DispatchRequest,
    parcel: Parcel,
    { arguments: redacted }: Decision,
  ): Promise<Ending> {
    try {
      const request = redacted ? this.sender.fill(parcel.action, redacted as JsonObject) : parcel.request;
      return this.sender.send(caller, { ...parcel, request }, operation_id);
    } catch (error) {
      return {
        state: 'failed',
        reason: `nothing was sent: after redaction, ${messageOf(error)}`,
        errorKind: 'other',
      };
    }
  }

  /** `approvals` knows the first request too, so asking puts the conflict on record. */
  private async refuseConflict(caller: Caller, request: DispatchRequest): Promise<Dispatch> {
    const decision = await this.checkpoint.decide(caller, callOf(request));
    if (decision.allowed) throw new Refusal('conflict', 'operation_id: it names another request');
    return unsent(request, decision);
  }

  private tracked(work: Promise<Dispatch>): Promise<Dispatch> {
    this.running.add(work);
    return work.finally(() => this.running.delete(work));
  }
}

const callOf = ({ action, ...call }: DispatchRequest) => ({ ...call, tool_name: action });
