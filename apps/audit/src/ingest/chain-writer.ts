import { Injectable } from '@nestjs/common';
import { BREAK_ACTION, nextLink, Signer } from '@toolwarden/chain';
import type { Checkpoint } from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { counter, log } from '@toolwarden/telemetry';
import type { EntityManager } from 'typeorm';
import { type Head, Heads } from '../checkpoints/heads';
import { keepCheckpoints } from '../checkpoints/kept-checkpoints';
import { type Block, BLOCK_ENTRIES, writeBlocks } from '../storage/blocks';
import { Partitions } from '../storage/partitions';
import { widenSpans } from '../storage/spans';
import { type Portion, writeTerms } from '../storage/term-index';
import { weekOf } from '../storage/weeks';
import { byWorkspace, type IncomingEvent } from './incoming-event';
import { withoutKnown } from './known-events';
import { ownEvent } from './own-event';
import { portionsOf } from './portions';

const ENTRIES_PER_CHECKPOINT = 1_000;
const BLOCK = { events: BLOCK_ENTRIES, bytes: 128 * 1024 };

type Compose = (manager: EntityManager) => Promise<IncomingEvent[]>;

@Injectable()
export class ChainWriter {
  private readonly breaks = counter('toolwarden.audit.breaks', 'Chains that were not as audit had left them');

  constructor(
    private readonly database: Database,
    private readonly heads: Heads,
    private readonly partitions: Partitions,
    private readonly signer: Signer,
  ) {}

  /** Appends to each workspace's chain in one transaction, and gives the events that were new. */
  append(events: IncomingEvent[]): Promise<IncomingEvent[]> {
    const workspaceIds = new Set(events.map(({ workspace_id }) => workspace_id));
    return this.extend([...workspaceIds], (manager) => withoutKnown(manager, events));
  }

  /** `compose` runs under the chains' locks, so no other replica is storing the same events unseen. */
  async extend(workspaceIds: string[], compose: Compose): Promise<IncomingEvent[]> {
    const now = Date.now();
    await this.partitions.ensure(weekOf(now));
    const { heads, events, moved } = await this.database.transaction(async (manager) => {
      const heads = await this.heads.lock(manager, workspaceIds);
      const breaks = [...heads].flatMap(([id, { broken }]) =>
        broken ? [ownEvent(id, BREAK_ACTION, broken)] : [],
      );
      const events = breaks.concat(await compose(manager));
      return { heads, events, moved: events.length > 0 ? await this.store(manager, heads, events, now) : [] };
    });
    this.heads.remember(moved);
    for (const [workspace_id, { broken }] of heads) {
      if (!broken) continue;
      this.breaks.record(1);
      log.error({ workspace_id, ...broken }, 'the record was altered outside this service');
    }
    return events;
  }

  private async store(
    manager: EntityManager,
    heads: Map<string, Head>,
    events: IncomingEvent[],
    now: number,
  ): Promise<Checkpoint[]> {
    const [blocks, portions]: [Block[], Portion[]] = [[], []];
    const [moved, kept]: [Checkpoint[], Checkpoint[]] = [[], []];
    for (const [workspaceId, own] of byWorkspace(events)) {
      const { link: before, signed, breaks } = heads.get(workspaceId) as Head;
      // Time never goes back along a chain, so that retention always removes its beginning.
      const time = Math.max(now, signed ? Date.parse(signed.at) : 0);
      const week = weekOf(time);
      let link = before;
      for (const some of portionsOf(own, BLOCK)) {
        const entries = some.map(({ body }) => {
          link = nextLink(link, body);
          return { seq: link.seq, hash: link.hash, body };
        });
        const at = new Date(some[0]?.time ?? time);
        blocks.push({
          workspaceId,
          week,
          at,
          entries,
          summaries: `[${some.map(({ summary }) => summary).join()}]`,
        });
      }
      portions.push({ workspaceId, week, firstSeq: before.seq + 1, events: own });
      moved.push(this.signer.sign('head', workspaceId, link, time, { breaks }));
      const passesMark = link.seq % ENTRIES_PER_CHECKPOINT < own.length;
      if (signed && (passesMark || weekOf(Date.parse(signed.at)) !== week)) kept.push(signed);
    }

    await writeBlocks(manager, blocks);
    await writeTerms(manager, portions);
    await widenSpans(manager, portions);
    await this.heads.move(manager, moved);
    if (kept.length > 0) await keepCheckpoints(manager, kept, false);
    return moved;
  }
}
