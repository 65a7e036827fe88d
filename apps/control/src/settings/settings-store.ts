import { Injectable } from '@nestjs/common';
import { readSettings } from '@toolwarden/configuration';
import {
  digestOf,
  Refusal,
  type Settings,
  type SettingsChange,
  type StoredSettings,
} from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import type { Actor } from '../access/actor';
import { refuseIfStale } from '../access/preconditions';
import { type Change, Changes } from '../changes/changes';
import { workspaces } from '../tables';

const FOR_ADMINS = [
  ['retention_days', 'it erases evidence'],
  ['rate_limit_per_second', 'it applies to keys'],
  ['last_known_policy_seconds', 'it can delay a revocation or a halt'],
] as const;

@Injectable()
export class SettingsStore {
  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
  ) {}

  async get(workspaceId: string): Promise<StoredSettings> {
    return withRevision(await readSettings(this.database.manager, workspaceId));
  }

  update(actor: Actor, changed: SettingsChange): Promise<StoredSettings> {
    return this.changes.make(actor, async (change) => {
      const current = withRevision(await readSettings(change.manager, actor.workspaceId));
      refuseIfStale(actor, current.revision, 'a setting');
      for (const [name, why] of actor.member?.role === 'admin' ? [] : FOR_ADMINS)
        if (changed[name] !== undefined && changed[name] !== current[name])
          throw new Refusal('forbidden', `${name}: ${why}, so only an admin may change it`);
      return withRevision(await saveSettings(change, changed));
    });
  }
}

/** Settings that are left out keep their values, so an older program never resets a newer setting. */
export async function saveSettings(
  change: Change,
  { guardrails, ...changed }: Omit<SettingsChange, 'revision'>,
): Promise<Settings> {
  const { workspaceId: id } = change.actor;
  const current = await readSettings(change.manager, id);
  const settings = { ...current, ...changed, guardrails: { ...current.guardrails, ...guardrails } };
  await change.manager.update(workspaces, { id }, { settings });
  change.record('settings.updated', { id, name: 'settings' }, { ...changed, guardrails });
  return settings;
}

const withRevision = (settings: Settings): StoredSettings => ({
  ...settings,
  revision: digestOf(settings).slice(-16),
});
