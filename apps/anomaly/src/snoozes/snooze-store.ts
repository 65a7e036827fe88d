import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import {
  type Finding,
  invalidRequest,
  LIMITS,
  type NewSnooze,
  type Page,
  type PageQuery,
  Refusal,
  type Snooze,
} from '@toolwarden/contracts';
import { COLUMN, Database, type Owned, pageOf } from '@toolwarden/database';
import { redactSecrets } from '@toolwarden/detectors';
import { type Author, changeEvent, Outbox } from '@toolwarden/service';
import { type EntityManager, EntitySchema, MoreThan } from 'typeorm';
import { Feed } from '../findings/feed';

const { primary, owned, text, time } = COLUMN;
const optionalText = { ...text, nullable: true };

export const snoozes = new EntitySchema<Snooze & Owned>({
  name: 'snoozes',
  columns: {
    id: primary,
    ...owned,
    kind: optionalText,
    tool_name: optionalText,
    until: time,
    reason: optionalText,
    created_by: text,
    created_at: time,
  },
});

const standing = (workspace_id: string) => ({ workspace_id, until: MoreThan(new Date().toISOString()) });

@Injectable()
export class SnoozeStore {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly feed: Feed,
  ) {}

  list(workspaceId: string, query: PageQuery): Promise<Page<Snooze>> {
    return pageOf(this.database.manager, snoozes, standing(workspaceId), query, 'DESC');
  }

  async inForce(manager: EntityManager, workspaceId: string): Promise<(finding: Finding) => boolean> {
    const all = await manager.findBy(snoozes, standing(workspaceId));
    return ({ kind, tool_name }) =>
      all.some((each) => (each.kind ?? kind) === kind && (each.tool_name ?? tool_name) === tool_name);
  }

  async create(author: Author, request: NewSnooze): Promise<Snooze> {
    const { workspace_id, actor } = author;
    const { kind, tool_name } = request.finding_id
      ? await this.feed.finding(workspace_id, request.finding_id)
      : request;
    const now = Date.now();
    const snooze: Snooze = {
      id: randomUUID(),
      kind: kind ?? null,
      tool_name: tool_name ?? null,
      until: new Date(endOf(request, now)).toISOString(),
      reason: request.reason ? redactSecrets(request.reason) : null,
      created_by: actor.name,
      created_at: new Date(now).toISOString(),
    };
    return this.change(author, 'snooze.created', async (manager) => {
      if ((await manager.countBy(snoozes, standing(workspace_id))) >= LIMITS.snoozes)
        throw new Refusal('conflict', `a workspace may have at most ${LIMITS.snoozes} snoozes at a time`);
      await manager.insert(snoozes, { ...snooze, workspace_id });
      return snooze;
    });
  }

  end(author: Author, id: string): Promise<Snooze> {
    return this.change(author, 'snooze.ended', async (manager) => {
      const snooze = await manager.findOneBy(snoozes, { workspace_id: author.workspace_id, id });
      if (!snooze) throw new Refusal('not_found', 'no such snooze');
      await manager.delete(snoozes, { id });
      return snooze;
    });
  }

  private async change(
    author: Author,
    action: string,
    work: (manager: EntityManager) => Promise<Snooze>,
  ): Promise<Snooze> {
    const changed = await this.database.transaction(async (manager) => {
      const snooze = await work(manager);
      const { id, kind, until, reason } = snooze;
      const tool_name = snooze.tool_name && redactSecrets(snooze.tool_name);
      const resource = { id, name: `${kind ?? 'every kind'} of ${tool_name ?? 'every tool'}` };
      await this.outbox.add(manager, [
        changeEvent(author, action, resource, { kind, tool_name, until, reason }),
      ]);
      return snooze;
    });
    this.outbox.wake();
    return changed;
  }
}

function endOf({ seconds = 0, until }: NewSnooze, now: number): number {
  if (until === undefined) return now + seconds * 1000;
  const end = Date.parse(until);
  if (end > now && end <= now + LIMITS.snoozeSeconds * 1000) return end;
  throw invalidRequest([{ field: 'until', message: 'must be within the next 7 days' }]);
}
