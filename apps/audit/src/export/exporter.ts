import { Injectable } from '@nestjs/common';
import { Bus } from '@toolwarden/bus';
import { entryLine, GENESIS, type Link, mismatchLine, Signer } from '@toolwarden/chain';
import {
  type ExportFrame,
  type ExportOpening,
  type ExportPart,
  type ExportRead,
  Refusal,
} from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { Checkpoints } from '../checkpoints/checkpoints';
import { readLastLink, readMisplaced, readStrays } from '../storage/chain-ends';
import { batchesOf } from '../storage/entry-batches';
import { Selection } from '../storage/selection';
import { stretchesOf } from '../storage/spans';
import { unlistedFields } from './inspection';

// Small enough not to hold up the decisions that share the NATS server.
const PART_BYTES = 512 * 1024;

/** An export in parts, so that any replica can serve any of them and none remembers anything. */
@Injectable()
export class Exporter {
  constructor(
    private readonly database: Database,
    private readonly checkpoints: Checkpoints,
    private readonly signer: Signer,
    private readonly bus: Bus,
  ) {}

  async open({ workspace_id, after = 0, filtered }: ExportOpening): Promise<ExportFrame> {
    const floor = await this.checkpoints.floor(workspace_id);
    const head = await this.checkpoints.head(workspace_id);
    if (after > head.seq) throw new Refusal('conflict', `after: the record ends at entry ${head.seq}`);
    const [now, marks] = [Date.now(), filtered ? { filtered } : {}];

    const isFromFloor = after <= (floor?.seq ?? 0);
    const start = isFromFloor ? (floor ?? GENESIS) : await this.linkAt(workspace_id, after);
    const opening =
      isFromFloor && !filtered ? floor : this.signer.sign('export_start', workspace_id, start, now, marks);
    const end = this.signer.sign('export_end', workspace_id, head, now, { after: start.seq, ...marks });
    const strays = filtered ? [] : await readStrays(this.database.manager, workspace_id);
    return {
      opening: opening ? [JSON.stringify(opening)] : [],
      after: start.seq,
      through: head.seq,
      closing: [...strays.map(entryLine), JSON.stringify(end)],
    };
  }

  async read(request: ExportRead): Promise<ExportPart> {
    const { workspace_id, after, filters, inspect } = request;
    const { rows, through, week } = await this.nextBatch(request);
    const unlisted =
      inspect && week ? await unlistedFields(this.database.manager, workspace_id, week, rows) : undefined;
    const isWhole = Object.keys(filters).length === 0;
    const checkpoints = isWhole ? await this.checkpoints.between(workspace_id, after, through) : [];
    const misplaced = isWhole
      ? await readMisplaced(this.database.manager, workspace_id, { after, through, week })
      : [];
    // Only now, or entries that went meanwhile would seem to have been removed by someone.
    if (((await this.checkpoints.floor(workspace_id))?.seq ?? 0) > after)
      throw new Refusal('conflict', 'retention removed entries while they were being exported; export again');

    const lines = [...rows, ...misplaced].map((row) => {
      const fields = unlisted?.get(row);
      const mismatch = fields ? `\n${mismatchLine(row.seq, fields)}` : '';
      return { seq: row.seq, text: entryLine(row) + mismatch };
    });
    // The sort is stable, so a checkpoint comes right after its entry.
    const all = lines.concat(
      checkpoints.map((checkpoint) => ({ seq: checkpoint.seq, text: JSON.stringify(checkpoint) })),
    );
    return {
      text: all
        .sort((left, right) => left.seq - right.seq)
        .map(({ text }) => `${text}\n`)
        .join(''),
      through,
    };
  }

  private async nextBatch({ workspace_id, after, through, filters }: ExportRead) {
    const { manager } = this.database;
    for await (const stretch of stretchesOf(manager, workspace_id, {
      ...filters,
      after,
      before: through + 1,
    })) {
      const bytes = Math.min(PART_BYTES, this.bus.maxPayload / 8);
      const query = { workspaceId: workspace_id, selection: Selection.of(filters), bytes };
      for await (const batch of batchesOf(manager, stretch, query)) return { ...batch, week: stretch.week };
    }
    return { rows: [], through, week: undefined };
  }

  private async linkAt(workspaceId: string, seq: number): Promise<Link> {
    const link = await readLastLink(this.database.manager, workspaceId, seq);
    if (link?.seq !== seq) throw new Refusal('conflict', `after: entry ${seq} is missing from the record`);
    return link;
  }
}
