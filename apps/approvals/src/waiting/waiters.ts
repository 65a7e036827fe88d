import { EventEmitter } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Hints } from '@toolwarden/bus';
import type { KeyContext } from '@toolwarden/configuration';
import { type ApprovalStatus, Refusal } from '@toolwarden/contracts';
import { Closing } from '@toolwarden/service';
import { ApprovalReader } from '../lifecycle/approval-reader';
import { remainingMs, statusOf } from '../lifecycle/approval-row';

// In case a hint was lost.
const RECHECK_MS = 2_000;

const changeOf = (id: string) => `changed ${id.toLowerCase()}`;

/** Runners that wait for a pending approval to become anything else. */
@Injectable()
export class Waiters {
  private readonly changes = new EventEmitter().setMaxListeners(0);

  constructor(
    private readonly reader: ApprovalReader,
    private readonly closing: Closing,
    hints: Hints,
  ) {
    hints.listen((id) => this.changes.emit(changeOf(id)));
  }

  async wait(key: KeyContext, id: string, seconds: number): Promise<ApprovalStatus> {
    const deadline = performance.now() + seconds * 1000;
    let alarm = new AbortController();
    const wake = () => alarm.abort();
    // Before the first read, or a change between the two would be slept through.
    this.changes.on(changeOf(id), wake);
    const stopListening = this.closing.listen(wake);
    try {
      for (;;) {
        const approval = await this.reader.byId(id);
        if (approval?.workspace_id !== key.workspace_id || approval.subject !== key.subject)
          throw new Refusal('not_found', 'this subject has no such approval');
        const patience = deadline - performance.now();
        if (approval.state !== 'pending' || patience <= 0 || this.closing.hasBegun) return statusOf(approval);

        const pause = Math.max(1, Math.min(patience, remainingMs(approval), RECHECK_MS));
        await setTimeout(pause, undefined, { signal: alarm.signal }).catch(() => undefined);
        alarm = new AbortController();
      }
    } finally {
      stopListening();
      this.changes.off(changeOf(id), wake);
    }
  }
}
