import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { type Halt, type HaltQuery, type NewHalt, type Page, Refusal } from '@toolwarden/contracts';
import { Database, pageOf } from '@toolwarden/database';
import { IsNull, Not } from 'typeorm';
import { type Actor, nameOf } from '../access/actor';
import { ServiceClient } from '../service-client';
import { Changes } from '../changes/changes';
import { halts } from '../tables';

const REVOCATION_WAIT_MS = 1_000;

@Injectable()
export class HaltStore {
  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly approvals: ServiceClient,
  ) {}

  list(workspace_id: string, { state, ...page }: HaltQuery): Promise<Page<Halt>> {
    const lifted_at = state === 'active' ? IsNull() : Not(IsNull());
    return pageOf(this.database.manager, halts, { workspace_id, lifted_at }, page, 'DESC');
  }

  /** Halting what is already halted gives that halt, so that one lift is enough. */
  async create(actor: Actor, { scope, value: given, reason }: NewHalt): Promise<Halt> {
    const workspace_id = actor.workspaceId;
    const value = (scope !== 'workspace' && given) || null;
    const halt = await this.changes.make(actor, async (change) => {
      const { manager, now } = change;
      const active = await manager.findOneBy(halts, {
        workspace_id,
        scope,
        value: value ?? IsNull(),
        lifted_at: IsNull(),
      });
      if (active) return active;
      const fields = { scope, value, reason: reason || null };
      const row = {
        id: randomUUID(),
        ...fields,
        created_by: nameOf(actor),
        created_at: now,
        lifted_at: null,
      };
      await manager.insert(halts, { ...row, workspace_id });
      change.record('halt.created', resourceOf(row), fields);
      return row;
    });
    // The halt stands without this: its grants are unusable already, and `approvals` closes them once it is back.
    await this.approvals.ask('internal.approvals.halt', actor, {}, REVOCATION_WAIT_MS).catch(() => undefined);
    return halt;
  }

  lift(actor: Actor, id: string): Promise<void> {
    return this.changes.make(actor, async (change) => {
      const halt = await change.manager.findOneBy(halts, { workspace_id: actor.workspaceId, id });
      if (!halt) throw new Refusal('not_found', 'no such halt');
      if (halt.lifted_at) return;
      // The database's clock, since approvals' times are compared with it.
      await change.manager.update(halts, { id }, { lifted_at: () => 'clock_timestamp()' });
      change.record('halt.lifted', resourceOf(halt), { scope: halt.scope, value: halt.value });
    });
  }
}

const resourceOf = ({ id, scope, value }: Halt) => ({
  id,
  name: value === null ? scope : `${scope} ${value}`,
});
