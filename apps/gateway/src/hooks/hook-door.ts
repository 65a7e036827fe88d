import { Injectable } from '@nestjs/common';
import { type Decision, hookQuerySchema, type JsonObject, LIMITS, validate } from '@toolwarden/contracts';
import {
  type AfterEvent,
  answerFailure,
  answerRuling,
  type BeforeEvent,
  type HookAnswer,
  type HookClient,
  noObjection,
  passageOf,
  readHookEvent,
} from '@toolwarden/hooks';
import { declaredLengthOf, ErrorReplies, readHead } from '@toolwarden/service';
import type { FastifyRequest } from 'fastify';
import { type Caller, Callers } from '../callers/callers';
import { Checkpoint } from '../callers/checkpoint';
import { Doorkeeper } from '../callers/doorkeeper';
import { Grants } from '../callers/grants';
import { RunningCalls } from './running-calls';

// Of a request that is refused unread, only enough is kept to tell which event it is.
const SKIMMED_BYTES = 64 * 1024;

/** Judges what a coding agent is about to do, and reports what came of it. */
@Injectable()
export class HookDoor {
  constructor(
    private readonly doorkeeper: Doorkeeper,
    private readonly callers: Callers,
    private readonly checkpoint: Checkpoint,
    private readonly grants: Grants,
    private readonly running: RunningCalls,
    private readonly errors: ErrorReplies,
  ) {}

  /** Throws only if the client has left, since a client runs the call when its hook gets an error. */
  async answer(client: HookClient, request: FastifyRequest, gone: AbortSignal): Promise<HookAnswer> {
    let input: Buffer | undefined;
    try {
      const { wait, project } = validate(hookQuerySchema, { ...(request.query as object) });
      await this.doorkeeper.admit(request);
      const caller = await this.callers.identify(request);
      // One byte more, by which a larger event is told and refused.
      const kept = Math.min(declaredLengthOf(request) ?? Infinity, LIMITS.callBytes + 1);
      request.place?.hold(kept);
      const event = readHookEvent(client, (input = await readHead(request, kept)), project);
      if (event.kind === 'before') return await this.judge(caller, event, gone, wait);
      if (event.kind === 'after') await this.report(caller, event);
      return noObjection(event.client);
    } catch (thrown) {
      const { message, id, retryable } = this.errors.from(thrown, request.span).error;
      return answerFailure(
        client,
        input ?? (await readHead(request, SKIMMED_BYTES)),
        `${message}. Error ${id}.${retryable ? ' Nothing has run; make the same call again in a moment.' : ''}`,
      );
    }
  }

  private async judge(
    caller: Caller,
    event: BeforeEvent,
    gone: AbortSignal,
    wait: number,
  ): Promise<HookAnswer> {
    const call = { ...event.call, session_id: event.call.session_id ?? caller.run.session_id };
    const attempt = (approval_id?: string) =>
      this.checkpoint.decidePatiently(caller, { ...call, approval_id });
    // A grant is good once, so it is not spent on a call that the client could not run.
    const holdOf = (held: Decision) =>
      held.verdict === 'pending_approval' && !!passageOf(event, held) && held.approval;
    const decision = await this.grants.obtain(caller, gone, attempt, holdOf, wait);
    caller.span.setAttribute('toolwarden.decision.id', decision.decision_id);

    const answer = answerRuling(event, decision);
    const toRun = { ...event.call, arguments: (decision.arguments as JsonObject) ?? call.arguments };
    if (answer.mayRun) await this.running.begin(caller.key, toRun, decision.decision_id);
    // The record has it as allowed, and should not go on saying that it may have run.
    else if (decision.allowed)
      await this.checkpoint.report(caller, {
        decision_id: decision.decision_id,
        outcome: 'error',
        error_kind: 'other',
        cost_cents: 0,
      });
    return answer;
  }

  private async report(caller: Caller, { call, outcome }: AfterEvent): Promise<void> {
    const decision_id = await this.running.end(caller.key, call);
    if (decision_id === undefined) return;
    // A refusal by the tool can bear on the next call's verdict, so a failure is reported before the answer.
    if (outcome.outcome === 'ok') await this.checkpoint.reportSoon(caller, { ...outcome, decision_id });
    else await this.checkpoint.report(caller, { ...outcome, decision_id });
  }
}
