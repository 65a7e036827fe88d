import { Injectable } from '@nestjs/common';
import { type Page, type PageQuery, type Problem, Refusal } from '@toolwarden/contracts';
import { Database, pageOf } from '@toolwarden/database';
import {
  type ListedPolicy,
  type Policy,
  type PolicyQuery,
  type Revision,
  type RevisionSummary,
  type SavedPolicy,
  type StoredPolicy,
} from '@toolwarden/policy';
import type { Actor } from '../access/actor';
import { refuseIfStale } from '../access/preconditions';
import { type Change, Changes } from '../changes/changes';
import { runAside } from '../documents/side-thread';
import { policies, revisions } from '../tables';
import {
  countAttachedKeys,
  deletePolicy,
  type PolicyRecord,
  readPolicy,
  readRevision,
  savePolicy,
  toStored,
} from './policy-records';

@Injectable()
export class PolicyStore {
  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
  ) {}

  async list(workspace_id: string, { name, ...query }: PolicyQuery): Promise<Page<ListedPolicy>> {
    const { manager } = this.database;
    const page = await pageOf(manager, policies, { workspace_id, ...(name && { name }) }, query);
    const counts = await countAttachedKeys(manager, workspace_id);
    const items = page.items.map((policy) => ({ ...policy, attached_keys: counts.get(policy.id) ?? 0 }));
    return { ...page, items };
  }

  async get(workspaceId: string, id: string): Promise<StoredPolicy> {
    return toStored(await readPolicy(this.database.manager, workspaceId, id));
  }

  async create(actor: Actor, document: Policy): Promise<SavedPolicy> {
    return withWarnings(
      await this.changes.make(actor, (change) => savePolicy(change, { action: 'policy.created', document })),
    );
  }

  async replace(actor: Actor, id: string, document: Policy): Promise<SavedPolicy> {
    return withWarnings(
      await this.edit(actor, id, (change, previous) =>
        savePolicy(change, { action: 'policy.updated', document, previous }),
      ),
    );
  }

  remove(actor: Actor, id: string): Promise<void> {
    return this.edit(actor, id, (change, { summary }) => deletePolicy(change, summary));
  }

  /** A deleted policy's revisions can still be read, since recorded decisions name them. */
  async listRevisions(workspaceId: string, id: string, query: PageQuery): Promise<Page<RevisionSummary>> {
    const { manager } = this.database;
    const where = { workspace_id: workspaceId, policy_id: id };
    if (!(await manager.existsBy(revisions, where))) throw new Refusal('not_found', 'no such policy');
    return pageOf(manager, revisions, where, query, 'DESC');
  }

  getRevision(workspaceId: string, id: string, revision: string): Promise<Revision> {
    return readRevision(this.database.manager, workspaceId, id, revision);
  }

  async restore(actor: Actor, id: string, revision: string): Promise<SavedPolicy> {
    const restored = await this.edit(actor, id, async (change, previous) => {
      const { policy } = await readRevision(change.manager, actor.workspaceId, id, revision);
      // Going back to older rules must not leave the workspace without its default.
      const document = { ...policy, is_default: previous.document.is_default };
      return savePolicy(change, {
        action: 'policy.restored',
        document,
        previous,
        details: { restored_revision: revision },
      });
    });
    return withWarnings(restored);
  }

  edit<Result>(
    actor: Actor,
    id: string,
    work: (change: Change, current: PolicyRecord) => Promise<Result>,
  ): Promise<Result> {
    return this.changes.make(actor, async (change) => {
      const current = await readPolicy(change.manager, actor.workspaceId, id);
      refuseIfStale(actor, current.summary.revision, 'the policy');
      return work(change, current);
    });
  }
}

/** The policy is saved by now, so a busy thread must not make that look like a failure. */
export function warningsOf(document: Policy): Promise<Problem[]> {
  return runAside('warnings', document, JSON.stringify(document).length).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    return [{ field: '', message: `the policy was saved, but not checked for dead rules: ${error.message}` }];
  });
}

const withWarnings = async (record: PolicyRecord): Promise<SavedPolicy> => ({
  ...toStored(record),
  warnings: await warningsOf(record.document),
});
