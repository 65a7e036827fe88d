import { Injectable } from '@nestjs/common';
import { Hints } from '@toolwarden/bus';
import type { ApprovalEvent, Reviewer } from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { Outbox } from '@toolwarden/service';
import { counter, type Span } from '@toolwarden/telemetry';
import type { EntityManager } from 'typeorm';
import { Deliveries } from '../webhooks/deliveries';
import { Dispatcher } from '../webhooks/dispatcher';
import { approvalNotice } from '../webhooks/notice';
import { approvalEvent } from './approval-event';
import type { ApprovalRow } from './approval-row';

/** One transaction on approvals. */
export interface Step {
  manager: EntityManager;
  /** Takes the approval as this step has left it. */
  record: (approval: ApprovalRow, reviewer?: Reviewer) => void;
}

/** The one way to change an approval: the change, its event and its notices commit together. */
@Injectable()
export class Steps {
  private readonly entered = counter('toolwarden.approvals', 'Approvals that entered a state');

  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly deliveries: Deliveries,
    private readonly dispatcher: Dispatcher,
    private readonly hints: Hints,
  ) {}

  async take<Result>(span: Span, work: (step: Step) => Promise<Result>): Promise<Result> {
    const events: ApprovalEvent[] = [];
    const record: Step['record'] = (approval, reviewer) =>
      void events.push(approvalEvent(approval, reviewer, span));
    // The first of two approvals, and the withdrawal of retries, are on record but leave the state as it was.
    const newStates = () =>
      events.filter(({ state, reviewer }) => !reviewer || (state !== 'pending' && state !== 'consumed'));
    let hasNotices = false;

    const result = await this.database.transaction(async (manager) => {
      const outcome = await work({ manager, record });
      await this.outbox.add(manager, events);
      hasNotices = await this.deliveries.enqueue(newStates().map(approvalNotice), manager);
      return outcome;
    });

    for (const { approval_id, state } of newStates()) {
      this.hints.send(approval_id);
      this.entered.record(1, { state });
    }
    if (events.length > 0) this.outbox.wake();
    if (hasNotices) this.dispatcher.wake();
    return result;
  }
}
