import { Injectable } from '@nestjs/common';
import { Bus } from '@toolwarden/bus';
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
import { ApprovalReader } from '../lifecycle/approval-reader';
import { type ApprovalRow, argumentsPlace, callPlace, COLUMNS, statusOf } from '../lifecycle/approval-row';
import { Lapses } from '../lifecycle/lapses';
import { Sealer } from '../sealer';

interface Sealed {
  sealed_call: Buffer;
  sealed_arguments: Buffer | null;
}

const LISTED_ARGUMENT_BYTES = 4_096;
const PAGE_ENVELOPE_BYTES = 128;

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
    private readonly reader: ApprovalReader,
    private readonly lapses: Lapses,
    private readonly policies: PolicyCache,
    private readonly sealer: Sealer,
  ) {}

  /** Newest first. */
  async page(workspaceId: string, { state, subject, cursor, limit }: ApprovalQuery): Promise<Page<Approval>> {
    await this.lapses.closeInWorkspace(workspaceId);
    const values = [workspaceId, state, subject, cursor, limit + 1];
    const rows = await this.database.manager.query<(ApprovalRow & Sealed)[]>(LIST, values);
    const ruleChanged = await this.ruleChanges(rows);

    // A page travels as one NATS message, so it may end before `limit`.
    let room = this.bus.maxPayload - PAGE_ENVELOPE_BYTES;
    const items: Approval[] = [];
    for (const row of rows.slice(0, limit)) {
      const item = this.view(row, ruleChanged(row), this.sealer.knows(row.sealed_call) ? row : undefined);
      room -= Buffer.byteLength(JSON.stringify(item)) + 1;
      if (room < 0 && items.length > 0) break;
      items.push(item);
    }
    return {
      items,
      next_cursor: items.length < rows.length ? (rows[items.length - 1]?.position ?? null) : null,
    };
  }

  async whole(workspaceId: string, id: string): Promise<Approval> {
    const approval = await this.reader.byId(id);
    if (approval?.workspace_id !== workspaceId) throw new Refusal('not_found', 'no such approval');
    const sealed = await this.readSealed(id, 'sealed_call, sealed_arguments');
    return this.view(approval, (await this.ruleChanges([approval]))(approval), sealed);
  }

  /** As a list has it. */
  async brief(approval: ApprovalRow): Promise<Approval> {
    const sealed = await this.readSealed(approval.id, SMALL_SEALED);
    const ruleChanged = await this.ruleChanges([approval]);
    return this.view(
      approval,
      ruleChanged(approval),
      this.sealer.knows(sealed.sealed_call) ? sealed : undefined,
    );
  }

  private async readSealed(id: string, columns: string): Promise<Sealed> {
    const [sealed] = await this.database.manager.query<[Sealed]>(
      `SELECT ${columns} FROM approvals WHERE id = $1`,
      [id],
    );
    return sealed;
  }

  private async ruleChanges(approvals: ApprovalRow[]): Promise<(approval: ApprovalRow) => boolean> {
    const current = new Map<string | undefined, Set<string> | undefined>();
    for (const id of new Set(approvals.map(({ held }) => held.policy?.id)))
      if (id !== undefined) current.set(id, (await this.policies.current(id))?.holdDigests);
    return ({ held, rule_digest }) => !current.get(held.policy?.id)?.has(rule_digest);
  }

  private view(approval: ApprovalRow, rule_changed: boolean, sealed: Sealed | undefined): Approval {
    const { held, terms, reviews, created_at } = approval;
    const { reviewers, ttl_seconds, retries } = terms;
    return {
      ...statusOf(approval),
      ...held,
      created_at: created_at.toISOString(),
      rule_changed,
      reviewers,
      ttl_seconds,
      retries,
      reviews,
      ...(sealed && this.unsealed(approval.id, sealed)),
    };
  }

  /** From the exact call, since `held` has lost the personal data that a reviewer may need to see. */
  private unsealed(id: string, { sealed_call, sealed_arguments }: Sealed): Partial<Approval> {
    const { tool_name, target, artifact, destination, cwd } = this.sealer.open<Call>(
      callPlace(id),
      sealed_call,
    );
    const shown = maskForReview({ tool_name, target, artifact, destination, cwd });
    if (!sealed_arguments) return shown;
    const exact = this.sealer.open<JsonObject>(argumentsPlace(id), sealed_arguments);
    const masked = maskForReview(exact);
    return { ...shown, arguments: masked, arguments_masked: masked !== exact };
  }
}
