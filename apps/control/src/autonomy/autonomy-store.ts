import { Injectable } from '@nestjs/common';
import { readSettings } from '@toolwarden/configuration';
import {
  type Autonomy,
  AUTONOMY_LEVELS,
  type AutonomyLevel,
  canonicalJson,
  Refusal,
} from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { levelOf, policyNameOf } from '@toolwarden/presets';
import type { EntityManager } from 'typeorm';
import type { Actor } from '../access/actor';
import { type Change, Changes } from '../changes/changes';
import { deletePolicy, readPolicy, readRevision, savePolicy } from '../policies/policy-records';
import { saveSettings } from '../settings/settings-store';
import { policies } from '../tables';
import { changesSince, type Footing, readFooting } from './footing';

const READ_STANDING = `
  SELECT (SELECT id FROM autonomy_changes WHERE workspace_id = $1 AND NOT is_undone ORDER BY position DESC LIMIT 1) AS audit_id,
    (SELECT count(*)::int FROM keys key JOIN policies policy ON policy.id = key.firewall_policy_id
     WHERE key.workspace_id = $1 AND policy.enabled AND NOT policy.is_default AND key.revoked_at IS NULL
       AND coalesce(key.expires_at > now(), true)) AS keys_with_own_policy`;

interface Applied {
  level: AutonomyLevel;
  before: Footing;
  after: Footing;
  is_undone: boolean;
}

@Injectable()
export class AutonomyStore {
  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
  ) {}

  get(workspaceId: string): Promise<Autonomy> {
    return describe(this.database.manager, workspaceId);
  }

  apply(actor: Actor, level: AutonomyLevel): Promise<Autonomy> {
    const { workspaceId } = actor;
    const { policy: document, settings } = levelOf(level);
    return this.changes.make(actor, async (change) => {
      const { manager } = change;
      const before = await readFooting(manager, workspaceId, [{ name: document.name }]);
      const namesake = before.policies.find(({ name }) => name === document.name);
      const previous = namesake && (await readPolicy(manager, workspaceId, namesake.id));
      await savePolicy(change, {
        action: previous ? 'policy.updated' : 'policy.created',
        document,
        previous,
      });
      await saveSettings(change, settings);

      const after = await readFooting(
        manager,
        workspaceId,
        before.policies.map(({ id }) => ({ id })),
      );
      const auditId = change.record('autonomy.applied', { id: workspaceId, name: level }, { level });
      await manager.query(
        'INSERT INTO autonomy_changes (id, workspace_id, level, before, after) VALUES ($1, $2, $3, $4, $5)',
        [auditId, workspaceId, level, JSON.stringify(before), JSON.stringify(after)],
      );
      return describe(manager, workspaceId);
    });
  }

  /** All or nothing: where anything has changed since, going back would lose someone's work. */
  undo(actor: Actor, auditId: string): Promise<Autonomy> {
    const { workspaceId } = actor;
    return this.changes.make(actor, async (change) => {
      const { manager } = change;
      const [applied] = await manager.query<Applied[]>(
        'SELECT level, before, after, is_undone FROM autonomy_changes WHERE workspace_id = $1 AND id = $2',
        [workspaceId, auditId],
      );
      if (!applied) throw new Refusal('not_found', 'no change of level has that audit_id');
      if (applied.is_undone) throw new Refusal('conflict', 'that change was already undone');
      const since = await changesSince(manager, workspaceId, applied.after);
      if (since.length > 0)
        throw new Refusal('conflict', `nothing was undone, because since then ${since.join('; ')}`);

      await restore(change, applied);
      await manager.query('UPDATE autonomy_changes SET is_undone = true WHERE id = $1', [auditId]);
      change.record('autonomy.undone', { id: workspaceId, name: applied.level }, { audit_id: auditId });
      return describe(manager, workspaceId);
    });
  }
}

async function restore(change: Change, { before, after }: Applied): Promise<void> {
  const { manager, actor } = change;
  // The level's own policy goes first, so that the place of the default is free again.
  for (const { id } of after.policies.toSorted(
    (left, right) => Number(right.is_default) - Number(left.is_default),
  )) {
    const previous = await readPolicy(manager, actor.workspaceId, id);
    const revision = before.policies.find((earlier) => earlier.id === id)?.revision;
    if (revision === undefined) {
      await deletePolicy(change, previous.summary);
      continue;
    }
    const { policy: document } = await readRevision(manager, actor.workspaceId, id, revision);
    const { lastRuleId } = previous;
    await savePolicy(change, {
      action: 'policy.restored',
      document,
      previous,
      lastRuleId,
      details: { restored_revision: revision },
    });
  }
  await saveSettings(change, before.settings);
}

async function describe(manager: EntityManager, workspace_id: string): Promise<Autonomy> {
  const { observe_mode, guardrails } = await readSettings(manager, workspace_id);
  const row = await manager.findOneBy(policies, { workspace_id, is_default: true, enabled: true });
  const level = AUTONOMY_LEVELS.find((each) => policyNameOf(each) === row?.name) ?? null;
  const policy = row && level && (await readPolicy(manager, workspace_id, row.id)).document;
  const customized =
    !!level &&
    canonicalJson({ policy, settings: { observe_mode, guardrails } }) !== canonicalJson(levelOf(level));
  const [standing] = await manager.query<[Pick<Autonomy, 'audit_id' | 'keys_with_own_policy'>]>(
    READ_STANDING,
    [workspace_id],
  );
  return { level, customized, policy_id: row?.id ?? null, guardrails, ...standing };
}
