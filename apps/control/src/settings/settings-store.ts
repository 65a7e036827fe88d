import { Injectable } from '@nestjs/common';
import { readSettings } from '@toolwarden/configuration';
import { digestOf, type Settings, type StoredSettings } from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import type { Actor } from '../access/actor';
import { refuseIfStale } from '../access/preconditions';
import { Changes } from '../changes/changes';
import { workspaces } from '../tables';

@Injectable()
export class SettingsStore {
  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
  ) {}

  async get(workspaceId: string): Promise<StoredSettings> {
    return withRevision(await readSettings(this.database.manager, workspaceId));
  }

  /** Settings that are left out keep their values, so an older program never resets a newer setting. */
  update(actor: Actor, changed: Partial<Settings>): Promise<StoredSettings> {
    return this.changes.make(actor, async (change) => {
      const { workspaceId: id } = actor;
      const current = await readSettings(change.manager, id);
      refuseIfStale(actor, withRevision(current).revision, 'a setting');
      const settings = { ...current, ...changed };
      await change.manager.update(workspaces, { id }, { settings });
      change.record('settings.updated', { id, name: 'settings' }, changed);
      return withRevision(settings);
    });
  }
}

const withRevision = (settings: Settings): StoredSettings => ({
  ...settings,
  revision: digestOf(settings).slice(-16),
});
