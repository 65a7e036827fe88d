import { randomUUID } from 'node:crypto';
import { canonicalJson, Refusal } from '@toolwarden/contracts';
import type { Policy, PolicySummary, Revision, StoredPolicy } from '@toolwarden/policy';
import { type EntityManager, Not, Raw } from 'typeorm';
import { nameOf } from '../access/actor';
import type { Change } from '../changes/changes';
import { refuseOversizedPolicy } from '../documents/policy-size';
import { keys, policies, revisions } from '../tables';

export interface PolicyRecord {
  summary: PolicySummary;
  document: Policy;
  /** The highest rule id given out since the rules were last numbered, deleted ones included. */
  lastRuleId: number;
}

/** Without the list's count, since this can be sent back as a document. */
export function toStored({ summary, document }: PolicyRecord): StoredPolicy {
  const { rule_count: _count, ...identity } = summary;
  return { ...identity, ...document };
}

export async function readPolicy(
  manager: EntityManager,
  workspace_id: string,
  id: string,
): Promise<PolicyRecord> {
  const row = await manager
    .createQueryBuilder(policies, 'policy')
    .addSelect('policy.last_rule_id')
    .where({ workspace_id, id })
    .getOne();
  if (!row) throw new Refusal('not_found', 'no such policy');
  const { last_rule_id: lastRuleId = 0, ...summary } = row;
  return {
    summary,
    lastRuleId,
    document: (await readRevision(manager, workspace_id, id, row.revision)).policy,
  };
}

export async function readRevision(
  manager: EntityManager,
  workspace_id: string,
  policy_id: string,
  revision: string,
): Promise<Revision> {
  const row = await manager
    .createQueryBuilder(revisions, 'revision')
    .addSelect('revision.document')
    .where({ workspace_id, policy_id, revision })
    .getOne();
  if (!row) throw new Refusal('not_found', 'no such revision');
  const { document, ...summary } = row;
  return { ...summary, policy: document as Policy };
}

/** By the policy's id. */
export async function countAttachedKeys(
  manager: EntityManager,
  workspace_id: string,
): Promise<Map<string, number>> {
  const rows = await manager
    .createQueryBuilder(keys, 'key')
    .select('key.firewall_policy_id', 'id')
    .addSelect('count(*)::int', 'count')
    .where({ workspace_id, expires_at: Raw((column) => `coalesce(${column} > now(), true)`) })
    .groupBy('key.firewall_policy_id')
    .getRawMany<{ id: string; count: number }>();
  return new Map(rows.map(({ id, count }) => [id, count]));
}

export interface PolicyEdit {
  action: string;
  document: Policy;
  /** Absent for a new policy. */
  previous?: PolicyRecord;
  lastRuleId?: number;
  details?: Record<string, string | number>;
}

/** Saves a new revision, unless nothing differs from the current one. */
export async function savePolicy(change: Change, edit: PolicyEdit): Promise<PolicyRecord> {
  const { manager, actor, now } = change;
  const { document, previous } = edit;
  refuseOversizedPolicy(document);
  if (previous && canonicalJson(previous.document) === canonicalJson(document)) return previous;

  const workspace_id = actor.workspaceId;
  const id = previous?.summary.id ?? randomUUID();
  const { name, enabled, is_default, shadow_mode, default_verdict } = document;
  if (await manager.existsBy(policies, { workspace_id, name, id: Not(id) })) {
    throw new Refusal('conflict', 'name: a policy of that name exists');
  }
  if (is_default) await demoteOtherDefault(change, id);

  const revision = randomUUID();
  const summary = {
    id,
    name,
    revision,
    enabled,
    is_default,
    shadow_mode,
    default_verdict,
    rule_count: document.rules.length,
    created_at: previous?.summary.created_at ?? now,
    updated_at: now,
  };
  const lastRuleId = Math.max(edit.lastRuleId ?? 0, ...document.rules.map((rule) => rule.id));
  await manager.insert(revisions, {
    revision,
    workspace_id,
    policy_id: id,
    document,
    author: nameOf(actor),
    created_at: now,
  });
  await manager.upsert(policies, { ...summary, workspace_id, last_rule_id: lastRuleId }, ['id']);

  // Revisions only: the document's own values may be sensitive, and stay in its table.
  const previous_revision = previous?.summary.revision ?? null;
  change.record(edit.action, summary, { revision, previous_revision, enabled, is_default, ...edit.details });
  return { summary, document, lastRuleId };
}

export async function deletePolicy(change: Change, summary: PolicySummary): Promise<void> {
  const [{ actor }, { id }] = [change, summary];
  // An expired key has no use for it any more, and an exception key cannot be detached by hand.
  const expired = {
    workspace_id: actor.workspaceId,
    firewall_policy_id: id,
    expires_at: Raw((column) => `${column} <= now()`),
  };
  await change.manager.update(keys, expired, { firewall_policy_id: null });
  const attached = await change.manager.countBy(keys, {
    workspace_id: actor.workspaceId,
    firewall_policy_id: id,
  });
  if (attached > 0)
    throw new Refusal('conflict', `the policy is attached to ${attached} key(s); detach them first`);
  await change.manager.delete(policies, { id });
  change.record('policy.deleted', summary, {
    previous_revision: summary.revision,
    is_default: summary.is_default,
  });
}

async function demoteOtherDefault(change: Change, promotedId: string): Promise<void> {
  const { manager, actor } = change;
  const other = await manager.findOneBy(policies, {
    workspace_id: actor.workspaceId,
    is_default: true,
    id: Not(promotedId),
  });
  if (!other) return;
  const previous = await readPolicy(manager, actor.workspaceId, other.id);
  const document = { ...previous.document, is_default: false };
  await savePolicy(change, { action: 'policy.demoted', document, previous, lastRuleId: previous.lastRuleId });
}
