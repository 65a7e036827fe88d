import { Injectable } from '@nestjs/common';
import { Batcher } from '@toolwarden/batching';
import { idSchema } from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { type ApprovalRow, isOpen, SELECT_APPROVALS } from './approval-row';
import { Lapses } from './lapses';

const BY_IDS = `${SELECT_APPROVALS} WHERE id = ANY((SELECT $1::uuid[])::uuid[])`;
const NEWEST_FOR_CALL = `${SELECT_APPROVALS} WHERE call_digest = $1 ORDER BY position DESC LIMIT 1`;

/** Undefined for any text that is not a UUID, and so names no approval. */
export const toApprovalId = (text: string): string | undefined =>
  idSchema.safeParse(text).data?.toLowerCase();

/** Never gives an open approval that has lapsed, and never calls one expired that may yet be consumed. */
@Injectable()
export class ApprovalReader {
  private readonly batcher = new Batcher(async (ids: string[]) => {
    const rows = await this.database.prepared<ApprovalRow>('read approvals', BY_IDS, [[...new Set(ids)]]);
    return new Map(rows.map((row) => [row.id, row]));
  });

  constructor(
    private readonly database: Database,
    private readonly lapses: Lapses,
  ) {}

  async byId(text: string): Promise<ApprovalRow | undefined> {
    const id = toApprovalId(text);
    return id === undefined ? undefined : this.settled(await this.read(id));
  }

  async newestFor(callDigest: string): Promise<ApprovalRow | undefined> {
    const [row] = await this.database.prepared<ApprovalRow>('read newest', NEWEST_FOR_CALL, [callDigest]);
    return this.settled(row);
  }

  private async read(id: string): Promise<ApprovalRow | undefined> {
    return (await this.batcher.add(id)).get(id);
  }

  private async settled(row: ApprovalRow | undefined): Promise<ApprovalRow | undefined> {
    if (!row || !isOpen(row) || !(row.is_due || row.is_halted)) return row;
    await this.lapses.closeOne(row.id);
    return this.read(row.id);
  }
}
