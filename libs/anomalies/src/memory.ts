// What the detectors remember of a workspace. All of it is a stored format.
import { BASELINE_DAYS, DAY_MS } from './durations';
import type { ToolRate } from './rates/tool-rate';
import { type PathLearning, UNLEARNED } from './runs/novel-paths';
import type { Streak } from './runs/retry-loops';
import type { Refused } from './runs/workarounds';
import type { SeenCall } from './seen-call';

export interface Profile {
  /** The times of the first and the latest call or imported count. */
  since: number | null;
  latest: number | null;
  /** Of the first call. An import says nothing of the tools that it leaves out. */
  watchedSince: number | null;
  tools: number;
  paths: PathLearning;
}

export interface Run {
  beganAt: number;
  last?: { tool: string; at: number };
  hasStepped?: true;
  streaks: Streak[];
  refusals: Refused[];
}

export interface Path {
  from: string;
  to: string;
  first_at: number;
  last_at: number;
  count: number;
  /** The decision that first took it, if that was reported as a new path. */
  reported?: string | undefined;
}

/** `set` is called after every change to a value. */
export interface Shelf<Value> {
  get(key: string): Value | undefined;
  set(key: string, value: Value): unknown;
}

export interface Memory {
  profile: Profile;
  tools: Shelf<ToolRate> & { delete(name: string): unknown };
  runs: Shelf<Run>;
  paths: Shelf<Path>;
  /** The latest refusal of one exact call, for each of a few subjects. */
  refusals: Shelf<Refused[]>;
}

export const newProfile = (): Profile => ({
  since: null,
  latest: null,
  watchedSince: null,
  tools: 0,
  paths: { ...UNLEARNED },
});

/** After a pause that outlasts its baselines, a workspace is young again. */
export function noteActivity(profile: Profile, first: number, last = first): void {
  if (first - (profile.latest ?? first) > BASELINE_DAYS * DAY_MS) profile.since = profile.watchedSince = null;
  profile.since = Math.min(profile.since ?? first, first);
  profile.latest = Math.max(profile.latest ?? last, last);
}

/** Past the limit on tools, new ones share the baseline of this name. */
export const OTHER_TOOLS = '(other tools)';

/** Where a call's run and its refusals are remembered. */
export interface Keys {
  run: string;
  call: string;
}

/** Run ids are the callers' labels, so they count only within a subject. Without one, a runner stands for a run. */
export const keysOf = ({ subject, run, runner = '', tool, digest }: SeenCall): Keys => ({
  run: run === undefined ? `${subject}\0\0${runner}` : `${subject}\0${run}`,
  call: `${tool}\0${digest}`,
});

export const pathKeyOf = (from: string, to: string): string => `${from}\0${to}`;

/** Moves the run on to the call, and gives the tool that it came from if that makes a step. */
export function stepOf(run: Pick<Run, 'last'>, call: SeenCall): string | undefined {
  const { last } = run;
  // What came just before a late call is no longer known.
  if (call.run === undefined || call.fate === 'halted' || (last && call.at < last.at)) return undefined;
  run.last = { tool: call.tool, at: call.at };
  return last?.tool === call.tool ? undefined : last?.tool;
}
