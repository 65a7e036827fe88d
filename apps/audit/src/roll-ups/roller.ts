import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Database } from '@toolwarden/database';
import { Closing, RecurringJob } from '@toolwarden/service';
import type { EntityManager } from 'typeorm';
import { logFailureIn } from '../failure-in';
import { stretchesOf } from '../storage/spans';
import { readSteps, type Step } from './steps';
import { Tally } from './tally';
import type { Totals } from './totals';

export const SCOPES = ['run', 'session', 'tool', 'hour'] as const;
export type Scope = (typeof SCOPES)[number];

const INTERVAL_MS = 5_000;
const ENTRIES_AT_A_TIME = 100_000;
const ENTRIES_IN_MEMORY = 4_000;
const MOST_TALLIES = 12_000;

interface Tallies {
  scope: Scope;
  byName: Map<string | number, Tally>;
}

const READ_BEHIND = `
  SELECT workspace_id FROM chains LEFT JOIN roll_up_marks mark USING (workspace_id)
  WHERE chains.seq > coalesce(mark.seq, 0)`;

const LOCK_MARK = `
  INSERT INTO roll_up_marks VALUES ($1, 0) ON CONFLICT (workspace_id) DO UPDATE SET seq = roll_up_marks.seq
  RETURNING seq::float8`;

const SAVE = `
  INSERT INTO roll_ups AS old
  SELECT $1, $2, * FROM unnest($3::text[], $4::bigint[], $5::timestamptz[], $6::timestamptz[], string_to_array($7, E'\\n'))
  ON CONFLICT (workspace_id, scope, name) DO UPDATE SET last_seq = excluded.last_seq, totals = excluded.totals,
    first_at = least(old.first_at, excluded.first_at), last_at = greatest(old.last_at, excluded.last_at)`;

export const hourOf = (time: Date): string => `${time.toISOString().slice(0, 13)}:00:00.000Z`;

const HOUR_MS = 3_600_000;

/** An hour goes by its number until it is saved. */
const NAME_IN: Record<Scope, (step: Step) => string | number | null> = {
  run: ({ decision }) => decision.run_id,
  session: ({ decision }) => decision.session_id,
  tool: ({ kind, decision }) => (kind && kind !== 'model_requests' ? decision.tool_name : null),
  hour: ({ kind, at }) => (kind ? Math.floor(at / HOUR_MS) : null),
};

/** Follows the chains and sums them up. In large steps and apart from storing, so that it costs each event little. */
@Injectable()
export class Roller implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly job = new RecurringJob('the roll-ups are behind', () => this.followAll());

  constructor(
    private readonly database: Database,
    private readonly closing: Closing,
  ) {}

  onApplicationBootstrap(): void {
    this.job.start(INTERVAL_MS);
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.job.stop();
  }

  /** One step. Gives whether a whole one was left to take. */
  advance(workspaceId: string): Promise<boolean> {
    return this.database.transaction(async (manager) => {
      const [{ seq: after }] = await manager.query<[{ seq: number }]>(LOCK_MARK, [workspaceId]);
      let [reached, room] = [after, ENTRIES_AT_A_TIME];
      const tallies = SCOPES.map((scope) => ({ scope, byName: new Map<string | number, Tally>() }));
      for await (const stretch of stretchesOf(manager, workspaceId, { after })) {
        for (let { first } = stretch; first <= stretch.last && room > 0; first = reached + 1) {
          reached = Math.min(stretch.last, first + Math.min(room, ENTRIES_IN_MEMORY) - 1);
          const steps = await readSteps(manager, workspaceId, { week: stretch.week, first, last: reached });
          for (const own of tallies) add(own, steps);
          room -= reached - first + 1;
          if (tallies.some(({ byName }) => byName.size >= MOST_TALLIES)) room = 0;
        }
        if (room === 0) break;
      }
      for (const own of tallies) await save(manager, workspaceId, own);
      await manager.query('UPDATE roll_up_marks SET seq = $2 WHERE workspace_id = $1', [
        workspaceId,
        reached,
      ]);
      return room === 0;
    });
  }

  private async followAll(): Promise<void> {
    for (const { workspace_id } of await this.database.manager.query<{ workspace_id: string }[]>(
      READ_BEHIND,
    )) {
      if (this.closing.hasBegun) return;
      const passOver = logFailureIn(workspace_id, "a workspace's roll-ups are behind");
      if (await this.advance(workspace_id).catch(passOver)) this.job.wake();
    }
  }
}

function add({ scope, byName }: Tallies, steps: Step[]): void {
  const nameOf = NAME_IN[scope];
  for (const step of steps) {
    const name = nameOf(step);
    if (name === null) continue;
    let tally = byName.get(name);
    if (!tally) byName.set(name, (tally = new Tally()));
    tally.add(step);
  }
}

async function save(manager: EntityManager, workspaceId: string, { scope, byName }: Tallies): Promise<void> {
  if (byName.size === 0) return;
  const names = [...byName.keys()].map((name) =>
    typeof name === 'number' ? hourOf(new Date(name * HOUR_MS)) : name,
  );
  const stored = await manager.query<{ name: string; totals: string }[]>(
    'SELECT name, totals FROM roll_ups WHERE workspace_id = $1 AND scope = $2 AND name = ANY($3)',
    [workspaceId, scope, names],
  );
  const earlier = new Map(stored.map(({ name, totals }) => [name, JSON.parse(totals) as Totals]));

  const tallies = [...byName.values()];
  await manager.query(SAVE, [
    workspaceId,
    scope,
    names,
    tallies.map(({ lastSeq }) => lastSeq),
    tallies.map(({ firstAt }) => new Date(firstAt).toISOString()),
    tallies.map(({ lastAt }) => new Date(lastAt).toISOString()),
    // JSON has no line breaks, and so needs none of the escaping that an array would.
    tallies.map((tally, place) => JSON.stringify(tally.addedTo(earlier.get(names[place] ?? '')))).join('\n'),
  ]);
}
