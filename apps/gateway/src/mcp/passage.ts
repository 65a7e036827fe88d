import { ProtocolError } from '@modelcontextprotocol/client';
import { Injectable } from '@nestjs/common';
import type { Decision, Outcome } from '@toolwarden/contracts';
import { Checkpoint } from '../callers/checkpoint';
import { Grants } from '../callers/grants';
import { UpstreamFailure } from '../outbound/upstream-failure';
import type { Audience, Fields } from '../upstreams/audience';
import { Conversations } from './conversations';
import { connect, deliver, type Target } from './delivery';
import type { Exchange } from './exchange';
import { ResultGuard } from './result-guard';
import { Stop } from './stops';

const STOPS_A_RUNNING_CALL: Decision['reason_code'][] = ['halted', 'skill_blocked'];

const callOf = ({ upstream, name, arguments: given }: Target) => ({
  tool_name: `${upstream.entry.name}.${name}`,
  arguments: given,
});

/** The one way from a client to a server: judged, sent, and its outcome reported. */
@Injectable()
export class Passage {
  constructor(
    private readonly checkpoint: Checkpoint,
    private readonly grants: Grants,
    private readonly conversations: Conversations,
    private readonly guard: ResultGuard,
  ) {}

  /** `aim` is asked again after a wait for approval. */
  async pass(exchange: Exchange, aim: () => Promise<Target>): Promise<Fields> {
    const { caller, context } = exchange;
    const state = context.requestState();
    if (typeof state === 'string') return this.resume(exchange, await aim(), state);
    this.conversations.refuseIfCrowded(exchange);

    const attempt = async (approval_id?: string) => {
      const target = await aim();
      // A grant is good once, so it is not spent on a server that cannot be reached.
      if (approval_id && !target.withheld)
        await connect(target, exchange).catch((error: unknown) => Promise.reject(failed(target, error)));
      const decision = await this.checkpoint.decide(
        caller,
        { ...callOf(target), approval_id },
        { withheld: target.withheld },
      );
      return { target, decision };
    };
    const isHeld = ({ verdict }: Decision) => verdict === 'pending_approval';
    const { target, decision } = await this.grants.obtain(
      caller,
      context.signal,
      attempt,
      ({ decision }) => isHeld(decision) && decision.approval,
    );
    caller.span.updateName(`${exchange.request.method} ${callOf(target).tool_name}`).setAttributes({
      'gen_ai.tool.name': callOf(target).tool_name,
      'toolwarden.decision.id': decision.decision_id,
    });
    if (!decision.allowed) throw Stop.because(isHeld(decision), decision);

    const ran = { tool_name: callOf(target).tool_name, decision_id: decision.decision_id };
    return this.conversations.hold(exchange, (audience) =>
      this.run(exchange, target, decision, audience).then(
        (result) => this.guard.result(caller, ran, result),
        async (error: unknown) => {
          throw error instanceof ProtocolError ? await this.guard.error(caller, ran, error) : error;
        },
      ),
    );
  }

  private async resume(exchange: Exchange, target: Target, state: string): Promise<Fields> {
    const decision = await this.checkpoint.decide(exchange.caller, { ...callOf(target), dry_run: true });
    if (STOPS_A_RUNNING_CALL.includes(decision.reason_code)) throw Stop.because(false, decision);
    return this.conversations.resume(exchange, state);
  }

  private async run(
    exchange: Exchange,
    target: Target,
    decision: Decision,
    audience: Audience,
  ): Promise<Fields> {
    const startedAt = performance.now();
    const outcomeOf = (error_kind?: Outcome['error_kind']): Outcome => ({
      decision_id: decision.decision_id,
      outcome: error_kind ? 'error' : 'ok',
      error_kind,
      duration_ms: Math.round(performance.now() - startedAt),
    });
    try {
      const result = await deliver(exchange, target, decision.arguments ?? target.arguments, audience);
      await this.checkpoint.reportSoon(exchange.caller, outcomeOf(result.isError ? 'other' : undefined));
      return result;
    } catch (error) {
      const isTheServers = error instanceof ProtocolError;
      const kind = isTheServers || audience.signal.aborted ? 'other' : kindOf(UpstreamFailure.from(error));
      // A refusal by the server can bear on the next call's verdict, so its report comes before the answer.
      await this.checkpoint.report(exchange.caller, outcomeOf(kind));
      if (isTheServers) throw error;
      if (exchange.request.method !== 'tools/call') throw failed(target, error);
      return failed(target, error).asToolError;
    }
  }
}

function kindOf({ status, delivery }: UpstreamFailure): Outcome['error_kind'] {
  if (status === 'unauthorized') return 'permission';
  return status === 'unreachable' && delivery === 'unsent' ? 'transient' : 'other';
}

function failed({ upstream }: Target, error: unknown): Stop {
  const { message, delivery } = UpstreamFailure.from(error);
  const effect = delivery === 'unsent' ? 'Nothing has run.' : 'The call may or may not have run.';
  return Stop.failure(`the server ${upstream.entry.name} failed: ${message}. ${effect}`);
}
