import { Injectable } from '@nestjs/common';
import { Bus } from '@toolwarden/bus';
import type { CallRecord, CallsQuery, ChainedEvent, Page } from '@toolwarden/contracts';
import { Selection } from '../storage/selection';
import { eventIdIn, type Field } from '../storage/terms';
import { EventSearch } from './event-search';
import { fittingPage } from './fitting';

type Of<Type> = Extract<ChainedEvent, { type: Type }>;

// Far more than the calls of one page can have.
const MOST_RELATED = 50_000;

const ofType = <Type extends ChainedEvent['type']>(events: ChainedEvent[], type: Type) =>
  events.filter((event): event is Of<Type> => event.type === type);

/** Joins each decision with all that came of it. */
@Injectable()
export class CallRecords {
  constructor(
    private readonly search: EventSearch,
    private readonly bus: Bus,
  ) {}

  async page(workspaceId: string, query: CallsQuery): Promise<Page<CallRecord>> {
    const found = await this.search.page(workspaceId, { ...query, type: 'decision', order: 'oldest' });
    const decisions = ofType(found.items, 'decision');
    const related = async (field: Field, ids: string[], types: string[]) =>
      ids.length === 0
        ? { events: [], isCut: false }
        : this.search.find(
            workspaceId,
            {},
            MOST_RELATED,
            new Selection().among(field, ids).among('type', types),
          );

    // Not by `approval_id`, which may be one that the caller only claimed.
    const approvalIds = decisions.flatMap(({ approval }) => approval?.id ?? []);
    const reviews = await related('approval_id', approvalIds, ['approval']);
    const steps = ofType(reviews.events, 'approval');
    const decisionIds = [...decisions, ...steps].map(({ decision_id }) => decision_id);
    const sequels = await related('decision_id', decisionIds.map(eventIdIn), ['outcome', 'guardrail']);
    // Fewer calls, rather than calls with a part of their story missing.
    if ((reviews.isCut || sequels.isCut) && decisions.length > 1)
      return this.page(workspaceId, { ...query, limit: Math.ceil(decisions.length / 2) });
    const outcomes = new Map(
      ofType(sequels.events, 'outcome').map((outcome) => [outcome.decision_id, outcome]),
    );
    const guardrails = ofType(sequels.events, 'guardrail');

    const records = decisions.map((decision) => ({
      ...decision,
      outcome: outcomes.get(decision.decision_id) ?? null,
      guardrails: guardrails.filter(({ decision_id }) => decision_id === decision.decision_id),
      review: reviewOf(
        steps.filter(({ approval_id }) => approval_id === decision.approval?.id),
        outcomes,
      ),
    }));
    const page = fittingPage(
      records,
      { limit: query.limit, maxBytes: this.bus.maxPayload },
      ({ seq }) => seq,
    );
    return { items: page.items, next_cursor: page.next_cursor ?? found.next_cursor };
  }
}

function reviewOf(found: Of<'approval'>[], outcomes: Map<string, Of<'outcome'>>): CallRecord['review'] {
  // Replicas may have stored them out of turn.
  const steps = found.toSorted((left, right) => left.at.localeCompare(right.at));
  const last = steps.at(-1);
  if (!last) return null;
  const spent_by = steps.findLast(({ state }) => state === 'consumed')?.decision_id ?? null;
  return {
    approval_id: last.approval_id,
    state: last.state,
    approved_by: last.approved_by,
    held_by: steps.find(({ state }) => state !== 'consumed')?.decision_id ?? null,
    spent_by,
    outcome: outcomes.get(spent_by ?? '') ?? null,
    steps: steps.map(({ seq, hash, at, state, reviewer, reason, trace_id }) => ({
      seq,
      hash,
      at,
      state,
      reviewer,
      reason,
      trace_id,
    })),
  };
}
