import {
  Calendar,
  Detectors,
  newProfile,
  type Path,
  type Profile,
  type Refused,
  type Run,
} from '@toolwarden/anomalies';
import { readSettings } from '@toolwarden/configuration';
import type { Settings } from '@toolwarden/contracts';
import type { EntityManager } from 'typeorm';
import { Casebook } from '../findings/casebook';
import { type Coverage, wasWatched } from '../reading/progress';
import type { Refusers } from './refusers';
import { StoredShelf } from './stored-shelf';
import { ToolShelf } from './tool-shelf';

const READ = 'SELECT profile FROM anomaly_workspaces WHERE workspace_id = $1';

const LOCK = `
  INSERT INTO anomaly_workspaces AS workspace VALUES ($1, $2)
  ON CONFLICT (workspace_id) DO UPDATE SET profile = workspace.profile
  RETURNING profile`;

/** One workspace's detectors, over its stored memory, for one transaction. */
export class WorkspaceWatch {
  readonly calendar: Calendar;
  readonly memory;
  readonly detectors: Detectors;
  readonly casebook: Casebook;

  private constructor(
    readonly manager: EntityManager,
    readonly workspaceId: string,
    readonly settings: Settings,
    readonly coverage: Coverage,
    storedProfile: string | undefined,
  ) {
    const calendar = (this.calendar = Calendar.of(settings.time_zone));
    this.memory = {
      profile: storedProfile ? (JSON.parse(storedProfile) as Profile) : newProfile(),
      tools: new ToolShelf(manager, workspaceId, calendar),
      runs: new StoredShelf<Run>(manager, workspaceId, 'runs'),
      paths: new StoredShelf<Path>(manager, workspaceId, 'paths'),
      refusals: new StoredShelf<Refused[]>(manager, workspaceId, 'refusals'),
      refusers: new StoredShelf<Refusers>(manager, workspaceId, 'refusers'),
    };
    this.detectors = new Detectors(this.memory, calendar, (hour) => wasWatched(coverage, calendar, hour));
    this.casebook = new Casebook(manager, workspaceId, settings.halt_on_findings);
  }

  /** What it holds in memory, roughly. */
  get bytes(): number {
    const { profile: _profile, ...shelves } = this.memory;
    return Object.values(shelves).reduce((sum, { bytes }) => sum + bytes, this.casebook.bytes);
  }

  /** Nobody else changes the workspace's memory or findings until the transaction ends. */
  static async lock(manager: EntityManager, id: string, coverage: Coverage): Promise<WorkspaceWatch> {
    const [row] = await manager.query<{ profile: string }[]>(LOCK, [id, JSON.stringify(newProfile())]);
    return new WorkspaceWatch(manager, id, await readSettings(manager, id), coverage, row?.profile);
  }

  /** Not to be saved. */
  static async look(manager: EntityManager, id: string, coverage: Coverage): Promise<WorkspaceWatch> {
    const [row] = await manager.query<{ profile: string }[]>(READ, [id]);
    return new WorkspaceWatch(manager, id, await readSettings(manager, id), coverage, row?.profile);
  }

  async save(): Promise<void> {
    const { profile, ...shelves } = this.memory;
    for (const shelf of Object.values(shelves)) await shelf.save();
    await this.manager.query('UPDATE anomaly_workspaces SET profile = $2 WHERE workspace_id = $1', [
      this.workspaceId,
      JSON.stringify(profile),
    ]);
  }
}
