import { LIMITS, type OutcomeEvent } from '@toolwarden/contracts';
import type { Sign, Witness } from './findings/sign';
import {
  type Keys,
  keysOf,
  type Memory,
  noteActivity,
  OTHER_TOOLS,
  pathKeyOf,
  type Run,
  stepOf,
} from './memory';
import type { Calendar } from './rates/calendar';
import type { Usage } from './rates/history';
import { type PastCounts, seeded } from './rates/seed';
import { closeThrough, count, isIdle, newToolRate, type RateContext, type ToolRate } from './rates/tool-rate';
import { grantMisuse } from './runs/grant-misuse';
import { hasLearned, noteKnownStep, noteNewStep } from './runs/novel-paths';
import { noteAllowed, noteFailure, noteSuccess } from './runs/retry-loops';
import { asAnotherSubject, byAnotherTool, remember, toRefused } from './runs/workarounds';
import type { SeenCall } from './seen-call';

export type SeenOutcome = Pick<OutcomeEvent, 'outcome' | 'error_kind' | 'cost_cents'> & { at: number };

const SUBJECTS_PER_REFUSAL = 4;

/** All detectors, over one workspace's memory. Pure: no I/O and no clock. Give it each event once. */
export class Detectors implements RateContext {
  readonly signs: Sign[] = [];

  constructor(
    readonly memory: Memory,
    readonly calendar: Calendar,
    readonly wasWatched: (hour: number) => boolean,
  ) {}

  get workspaceSince(): number {
    return this.calendar.hourOf(this.memory.profile.watchedSince ?? Infinity);
  }

  raise(sign: Sign | undefined): void {
    if (sign) this.signs.push(sign);
  }

  countUsage(name: string, at: number, usage: Usage, witness?: Witness): void {
    const { profile, tools } = this.memory;
    noteActivity(profile, at);
    profile.watchedSince = Math.min(profile.watchedSince ?? at, at);
    let tool = tools.get(name);
    // A row of zeros does not make a tool known.
    if (!tool && usage.calls <= 0 && usage.cents <= 0) return;
    if (!tool && profile.tools >= LIMITS.baselineTools) tool = tools.get((name = OTHER_TOOLS));
    if (!tool) profile.tools++;
    const hour = this.calendar.hourOf(at);
    if (!tool || isIdle(tool.meter, hour)) tool = newToolRate(name, hour, this);
    count(tool, at, usage, this, witness);
    tools.set(name, tool);
  }

  /** Judges the tool's hours up to `last` as wholes, or forgets a tool that has long been idle. */
  closeHours(tool: ToolRate, last: number): void {
    const { profile, tools } = this.memory;
    if (isIdle(tool.meter, last)) {
      tools.delete(tool.meter.name);
      profile.tools--;
    } else {
      closeThrough(tool, last, this);
      tools.set(tool.meter.name, tool);
    }
  }

  /** Past counts raise nothing. */
  seed(counts: PastCounts, now: number): void {
    const { calendar, memory } = this;
    noteActivity(memory.profile, calendar.startOf(counts.first), calendar.startOf(counts.last));
    const known = memory.tools.get(counts.name);
    if (!known) memory.profile.tools++;
    memory.tools.set(counts.name, seeded(known, counts, now, this));
  }

  observeCall(call: SeenCall, keys = keysOf(call)): void {
    this.countUsage(call.tool, call.at, { calls: 1, cents: call.fate === 'ran' ? call.cents : 0 }, call);
    // A halt is known already, and would turn every run that it stops into a loop.
    if (call.fate === 'halted' || call.isOfModel) return;

    const run = this.runOf(call, keys);
    this.raise(grantMisuse(call));
    this.followPath(run, keys.run, call);
    if (!call.isSanctioned) {
      const refusals = this.memory.refusals.get(keys.call);
      this.raise(
        (refusals && asAnotherSubject(refusals, keys.run, call)) ??
          byAnotherTool(run.refusals, keys.run, call),
      );
    }
    if (call.fate === 'ran') for (const sign of noteAllowed(run.streaks, call)) this.raise(sign);
    if (call.fate === 'denied') {
      this.raise(noteFailure(run.streaks, call, call.at));
      if (call.isRefused) this.noteRefusal(run, call, keys);
    }
    this.memory.runs.set(keys.run, run);
  }

  observeOutcome(call: SeenCall, seen: SeenOutcome, keys = keysOf(call)): void {
    const { outcome, error_kind, cost_cents, at } = seen;
    if (call.fate !== 'ran') return;
    const correction = Math.min(cost_cents ?? call.cents, LIMITS.amount) - call.cents;
    if (correction !== 0) this.countUsage(call.tool, call.at, { calls: 0, cents: correction }, call);
    if (call.isOfModel) return;

    const run = this.runOf(call, keys);
    if (outcome === 'ok') {
      for (const sign of noteSuccess(run.streaks, call, at)) this.raise(sign);
    } else {
      this.raise(noteFailure(run.streaks, call, at));
      if (error_kind === 'permission') this.noteRefusal(run, call, keys);
    }
    this.memory.runs.set(keys.run, run);
  }

  private runOf(call: SeenCall, keys: Keys): Run {
    return this.memory.runs.get(keys.run) ?? { beganAt: call.at, streaks: [], refusals: [] };
  }

  private followPath(run: Run, runKey: string, call: SeenCall): void {
    const { paths, profile } = this.memory;
    if (hasLearned(profile.paths, call.at)) profile.paths.learnedAt ??= call.at;
    const from = stepOf(run, call);
    if (from === undefined) return;
    if (!run.hasStepped) profile.paths.runs++;
    run.hasStepped = true;
    const key = pathKeyOf(from, call.tool);
    const known = paths.get(key);
    if (known) {
      known.count++;
      known.last_at = Math.max(known.last_at, call.at);
      paths.set(key, known);
      return noteKnownStep(profile.paths);
    }
    const sign = noteNewStep(profile.paths, runKey, run.beganAt, from, call);
    const { tool: to, at, id } = call;
    paths.set(key, { from, to, first_at: at, last_at: at, count: 1, reported: sign && id });
    this.raise(sign);
  }

  private noteRefusal(run: Run, call: SeenCall, { call: key }: Keys): void {
    const refused = toRefused(call);
    // Calls with no run may come from many agents, and what one was refused says nothing of the next.
    if (call.run ?? call.runner) remember(run.refusals, refused);
    const others = this.memory.refusals.get(key)?.filter(({ subject }) => subject !== call.subject) ?? [];
    this.memory.refusals.set(key, [refused, ...others].slice(0, SUBJECTS_PER_REFUSAL));
  }
}
