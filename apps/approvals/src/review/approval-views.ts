import { setImmediate } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Bus, RecordStream } from '@toolwarden/bus';
import { PolicyCache } from '@toolwarden/configuration';
import {
  type Approval,
  type ApprovalQuery,
  type Call,
  type JsonObject,
  type Page,
  Refusal,
} from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { maskForReview } from '@toolwarden/detectors';
import { Sealer } from '@toolwarden/sealing';
import { type Author, changeEvent } from '@toolwarden/service';
import { ApprovalReader } from '../lifecycle/approval-reader';
import { type ApprovalRow, argumentsPlace, callPlace, COLUMNS, statusOf } from '../lifecycle/approval-row';
import { Lapses } from '../lifecycle/lapses';
import { Masker } from './masker';
import { QUARANTINE_HOLD } from '@toolwarden/policy';

interface Sealed {
  sealed_call: Buffer;
  sealed_arguments: Buffer | null;
}

type Row = ApprovalRow & Sealed;

const LISTED_ARGUMENT_BYTES = 4_096;
const PAGE_ENVELOPE_BYTES = 128;

const ALL_SEALED = 'sealed_call, sealed_arguments';
const SMALL_SEALED = `sealed_call,
  CASE WHEN octet_length(sealed_arguments) <= ${LISTED_ARGUMENT_BYTES} THEN sealed_arguments END AS sealed_arguments`;

const LIST = `
  SELECT ${COLUMNS}, ${SMALL_SEALED} FROM approvals approval
  WHERE workspace_id = $1 AND state = coalesce($2, state) AND subject = coalesce($3, subject)
    AND ($4::bigint IS NULL OR position < $4)
  ORDER BY position DESC LIMIT $5`;

/** Approvals as a reviewer sees them. Nothing in a view is ever shortened. */
@Injectable()
export class ApprovalViews {
  constructor(
    private readonly database: Database,
    private readonly bus: Bus,
    private readonly record: RecordStream,
    private readonly reader: ApprovalReader,
    private readonly lapses: Lapses,
    private readonly policies: PolicyCache,
    private readonly sealer: Sealer,
    private readonly masker: Masker,
  ) {}

  /** Newest first. */
  async page(workspaceId: string, { state, subject, cursor, limit }: ApprovalQuery): Promise<Page<Approval>> {
    await this.lapses.closeInWorkspace(workspaceId);
    const rows = await this.database.manager.query<Row[]>(LIST, [
      workspaceId,
      state,
      subject,
      cursor,
      limit + 1,
    ]);
    const summarise = await this.summariser(rows);

    // A page travels as one NATS message, so it may end before `limit`.
    let room = this.bus.maxPayload - PAGE_ENVELOPE_BYTES;
    const items: Approval[] = [];
    for (const row of rows.slice(0, limit)) {
      const item = { ...summarise(row), ...(await this.maskedIfReadable(row)) };
      room -= Buffer.byteLength(JSON.stringify(item)) + 1;
      if (room < 0 && items.length > 0) break;
      items.push(item);
      // Lets decisions through between the items of a long page.
      await setImmediate();
    }
    const next_cursor = items.length < rows.length ? (rows[items.length - 1]?.position ?? null) : null;
    return { items, next_cursor };
  }

  /** As a list has it. */
  async brief(approval: ApprovalRow): Promise<Approval> {
    const row = await this.withSealed(approval, SMALL_SEALED);
    return { ...(await this.summariser([row]))(row), ...(await this.maskedIfReadable(row)) };
  }

  async whole(workspaceId: string, id: string): Promise<Approval> {
    const row = await this.find(workspaceId, id);
    return { ...(await this.summariser([row]))(row), ...(await this.masked(row)) };
  }

  /** With nothing masked, for when a mask may hide what matters. It is on record before it is shown. */
  async reveal(author: Author, id: string): Promise<Approval> {
    const row = await this.find(author.workspace_id, id);
    const { fields, json = '{}' } = this.unseal(row);
    await this.record.append(changeEvent(author, 'approval.revealed', { id, name: row.held.tool_name }));
    return {
      ...(await this.summariser([row]))(row),
      ...fields,
      arguments: JSON.parse(json) as JsonObject,
      masked: false,
    };
  }

  private async find(workspaceId: string, id: string): Promise<Row> {
    const approval = await this.reader.byId(id);
    if (approval?.workspace_id !== workspaceId) throw new Refusal('not_found', 'no such approval');
    return this.withSealed(approval, ALL_SEALED);
  }

  private async withSealed(approval: ApprovalRow, columns: string): Promise<Row> {
    const [sealed] = await this.database.manager.query<[Sealed]>(
      `SELECT ${columns} FROM approvals WHERE id = $1`,
      [approval.id],
    );
    return { ...approval, ...sealed };
  }

  /** Reads each of their policies once. */
  private async summariser(approvals: ApprovalRow[]): Promise<(approval: ApprovalRow) => Approval> {
    const holdDigests = new Map<string | undefined, Set<string>>();
    for (const id of new Set(approvals.map(({ held }) => held.policy?.id)))
      if (id !== undefined) {
        const holds = (await this.policies.current(id))?.holds;
        holdDigests.set(id, new Set(holds?.map(({ rule_digest }) => rule_digest)));
      }

    return (approval) => {
      const { held, terms, reviews, created_at, rule_digest } = approval;
      const { reviewers, ttl_seconds, retries } = terms;
      const rule_changed =
        rule_digest !== QUARANTINE_HOLD.rule_digest && !holdDigests.get(held.policy?.id)?.has(rule_digest);
      const since = created_at.toISOString();
      return {
        ...statusOf(approval),
        ...held,
        created_at: since,
        rule_changed,
        reviewers,
        ttl_seconds,
        retries,
        reviews,
      };
    };
  }

  /** A lost key must not keep anyone from listing and rejecting what it sealed. */
  private async maskedIfReadable(row: Row): Promise<Partial<Approval>> {
    return this.sealer.knows(row.sealed_call) ? this.masked(row) : {};
  }

  private async masked(row: Row): Promise<Partial<Approval>> {
    const { fields, json } = this.unseal(row);
    const shown = maskForReview(fields);
    if (json === undefined) return shown;
    const maskedJson = await this.masker.mask(json);
    const masked = shown !== fields || maskedJson !== undefined;
    return { ...shown, arguments: JSON.parse(maskedJson ?? json) as JsonObject, masked };
  }

  /** From the exact call, since `held` has lost the personal data that a reviewer may need to see. */
  private unseal({ id, sealed_call, sealed_arguments }: Row) {
    const { tool_name, skill_name, target, artifact, destination, cwd } = this.sealer.open<Call>(
      callPlace(id),
      sealed_call,
    );
    return {
      fields: { tool_name, skill_name, target, artifact, destination, cwd },
      json: sealed_arguments ? this.sealer.openAsJson(argumentsPlace(id), sealed_arguments) : undefined,
    };
  }
}
