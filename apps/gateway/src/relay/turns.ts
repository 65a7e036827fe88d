import { Injectable } from '@nestjs/common';
import type { Outcome } from '@toolwarden/contracts';
import { redactSecrets } from '@toolwarden/detectors';
import { Checkpoint } from '../callers/checkpoint';
import { Guardrails } from '../guardrails/guardrails';
import { UpstreamFailure } from '../outbound/upstream-failure';
import type { ModelApi, Thread } from './apis/model-api';
import { CallJudge } from './call-judge';
import { deliverStream, deliverWhole, type Original } from './delivery';
import { Entrance } from './entrance';
import { HeldReplies, revisionOf } from './holds/held-replies';
import { Replays, stopFor } from './holds/replays';
import { Meter } from './meter';
import { ModelRequest } from './model-request';
import { type ProviderAnswer, ProviderSender } from './providers/provider-sender';
import { Providers } from './providers/providers';
import type { Visit } from './relay-door';
import { ReplyUmpire } from './reply-umpire';
import { UnansweredCalls } from './unanswered-calls';

/** What is left of a request once it is sent. Its body is not, since a reply may stream for minutes. */
interface Turn {
  api: ModelApi;
  model: string;
  digest: string;
  isStreamed: boolean;
  hidesUsage: boolean;
  mayHold: boolean;
  thread: Thread | undefined;
  meter: Meter;
  answer: ProviderAnswer;
}

const errorKindOf = (status: number): Outcome['error_kind'] =>
  status === 408 || status === 429 || status >= 500 ? 'transient' : 'other';

/** One request to a model, from top to bottom: screened, judged, sent, and its reply judged. */
@Injectable()
export class Turns {
  constructor(
    private readonly providers: Providers,
    private readonly guardrails: Guardrails,
    private readonly entrance: Entrance,
    private readonly sender: ProviderSender,
    private readonly calls: CallJudge,
    private readonly checkpoint: Checkpoint,
    private readonly held: HeldReplies,
    private readonly replays: Replays,
    private readonly unanswered: UnansweredCalls,
  ) {}

  async take(api: ModelApi, visit: Visit): Promise<void> {
    const turn = await this.begin(api, visit);
    if (!turn) return;
    try {
      await this.relayAnswer(turn, visit);
    } catch (error) {
      await turn.meter.close('other', !turn.answer.isSuccess);
      throw error;
    }
  }

  /** Undefined if a held reply has answered it. */
  private async begin(api: ModelApi, visit: Visit): Promise<Turn | undefined> {
    const { caller, line } = visit;
    const request = await ModelRequest.read(api, visit.request);
    const { body, model } = request;
    const thread = api.threadOf?.(body);
    caller.span.setAttributes({
      'gen_ai.provider.name': api.provider,
      'gen_ai.request.model': redactSecrets(model),
    });
    if (await this.replays.give(visit, request, thread)) return undefined;

    const provider = (await this.providers.at(caller.key)).serving(api.provider, model);
    const price = provider.priceOf(model);
    await request.screen(this.guardrails, caller);
    const owed = await this.unanswered.owedTo(caller, thread);
    const isUnpriced = !price && Object.keys(provider.prices).length > 0;
    const admission = await this.entrance.admit(caller, request, isUnpriced);

    const meter = new Meter(this.checkpoint, caller, admission, price, body);
    try {
      if (admission.stop) throw admission.stop;
      line.signal.throwIfAborted();
      if (admission.stripped > 0) line.setHeader('x-firewall-stripped-tools', String(admission.stripped));
      const hidesUsage = !!price && !!api.askForUsage?.(body);
      if (api.mend?.(body, owed.answers) || hidesUsage) request.isChanged = true;
      const errand = { path: api.path, body: request.toSend, signal: line.signal };
      const answer = await this.sender.send(provider, visit.request, errand);
      if (answer.isSuccess) await this.unanswered.markGiven(thread, owed);
      const [digest, isStreamed] = [request.digestFor(caller), !!body.stream && !answer.isJson];
      return {
        api,
        model,
        digest,
        isStreamed,
        hidesUsage,
        mayHold: admission.mayHold,
        thread,
        meter,
        answer,
      };
    } catch (error) {
      await meter.close('other', !(error instanceof UpstreamFailure) || error.delivery === 'unsent');
      throw error;
    }
  }

  private async relayAnswer(turn: Turn, { caller, line }: Visit): Promise<void> {
    const { api, model, hidesUsage, meter, answer } = turn;
    const { head } = answer;
    if (!answer.isSuccess) {
      line.answer(head, await answer.text());
      return meter.close(errorKindOf(head.status), true);
    }
    const umpire = new ReplyUmpire((call) => this.calls.rule(caller, model, call));
    const conclude = async (original: Original) => {
      await meter.close();
      const { rulings } = umpire;
      const stop = stopFor(rulings);
      if (!stop) return this.unanswered.note(caller, turn.thread, umpire);
      const [run, revision] = [caller.run, revisionOf(caller)];
      await this.held.keep(caller, turn.digest, { head, original, hidesUsage, run, revision, rulings });
      throw stop;
    };
    const setting = { api, line, head, umpire, hidesUsage, mayHold: turn.mayHold, meter, conclude };
    return turn.isStreamed
      ? deliverStream(setting, answer.frames())
      : deliverWhole(setting, await answer.text());
  }
}
