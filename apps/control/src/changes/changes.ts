import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { ChangeEvent } from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { redactSecrets } from '@toolwarden/detectors';
import { log, logFields, traceFields } from '@toolwarden/telemetry';
import type { EntityManager } from 'typeorm';
import { v7 as timeOrderedUuid } from 'uuid';
import { type Actor, nameOf } from '../access/actor';
import { workspaces } from '../tables';
import { OutboxRelay } from './outbox-relay';

type Details = Record<string, string | number | boolean | null | undefined>;

/** One transaction on a workspace's configuration. */
export interface Change {
  manager: EntityManager;
  actor: Actor;
  now: string;
  record(action: string, resource: { id: string; name: string }, details?: Details): void;
}

/** The one way to change configuration: the change, a new workspace revision and the events commit together. */
@Injectable()
export class Changes {
  constructor(
    private readonly database: Database,
    private readonly relay: OutboxRelay,
  ) {}

  async make<Result>(actor: Actor, work: (change: Change) => Promise<Result>): Promise<Result> {
    const { workspaceId } = actor;
    const revision = randomUUID();
    const events: ChangeEvent[] = [];

    const result = await this.database.transaction(async (manager) => {
      // Changes to one workspace take turns, so what `work` checks still holds when it commits.
      await manager.query('SELECT FROM workspaces WHERE id = $1 FOR NO KEY UPDATE', [workspaceId]);
      const now = new Date().toISOString();
      const record: Change['record'] = (action, { id, name }, details = {}) => {
        events.push({
          version: 1,
          id: timeOrderedUuid(),
          type: 'change',
          workspace_id: workspaceId,
          at: now,
          action,
          actor: describeActor(actor),
          resource: { id, name: redactSecrets(name) },
          details: withoutSecrets(details),
          workspace_revision: revision,
          ...traceFields(actor.span),
        });
      };
      const outcome = await work({ manager, actor, now, record });

      if (events.length > 0) await manager.update(workspaces, { id: workspaceId }, { revision });
      for (const event of events) {
        await manager.query('INSERT INTO control_outbox (workspace_id, event) VALUES ($1, $2)', [
          workspaceId,
          JSON.stringify(event),
        ]);
      }
      return outcome;
    });

    for (const { action, resource } of events) {
      log.info({ workspace_id: workspaceId, resource_id: resource.id, ...logFields(actor.span) }, action);
    }
    this.relay.wake();
    return result;
  }
}

function describeActor(actor: Actor): ChangeEvent['actor'] {
  return {
    kind: actor.member ? 'member' : 'operator',
    id: actor.member?.id ?? null,
    name: redactSecrets(nameOf(actor)),
  };
}

function withoutSecrets(details: Details): Details {
  const entries = Object.entries(details);
  return Object.fromEntries(
    entries.map(([name, value]) => [name, typeof value === 'string' ? redactSecrets(value) : value]),
  );
}
