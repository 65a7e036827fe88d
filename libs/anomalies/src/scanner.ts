import type { Finding } from '@toolwarden/contracts';
import { LRUCache } from 'lru-cache';
import { v5 as uuidFromName } from 'uuid';
import { Detectors, type SeenOutcome } from './detectors';
import { absorb, type Incident, resolve } from './findings/incident';
import { newProfile, type Path, type Run } from './memory';
import { Calendar } from './rates/calendar';
import type { Usage } from './rates/history';
import type { ToolRate } from './rates/tool-rate';
import type { Refused } from './runs/workarounds';
import type { SeenCall } from './seen-call';

const REMEMBERED = { runs: 100_000, paths: 1_000_000, refusals: 100_000 };

/** The live detectors over events in the order of their times, with memory in the process and their times as its clock. */
export class Scanner {
  private readonly tools = new Map<string, ToolRate>();
  private readonly open = new Map<string, Incident>();
  private readonly incidents = new Set<Incident>();
  private readonly detectors: Detectors;
  private now = -Infinity;
  private findingCount = 0;

  constructor(timeZone: string) {
    const memory = {
      profile: newProfile(),
      tools: this.tools,
      runs: new LRUCache<string, Run>({ max: REMEMBERED.runs }),
      paths: new LRUCache<string, Path>({ maxSize: REMEMBERED.paths, sizeCalculation: () => 1 }),
      refusals: new LRUCache<string, Refused[]>({ max: REMEMBERED.refusals }),
    };
    this.detectors = new Detectors(memory, Calendar.of(timeZone), () => true);
  }

  count(tool: string, at: number, usage: Usage): void {
    this.advanceTo(at);
    this.detectors.countUsage(tool, at, usage);
    this.absorbSigns();
  }

  call(call: SeenCall): void {
    this.advanceTo(call.at);
    this.detectors.observeCall(call);
    this.absorbSigns();
  }

  outcome(call: SeenCall, outcome: SeenOutcome): void {
    this.advanceTo(outcome.at);
    this.detectors.observeOutcome(call, outcome);
    this.absorbSigns();
  }

  /** Each finding as it stands now, in the order of their opening. */
  findings(): Finding[] {
    for (const incident of this.open.values()) if (incident.endsAt < this.now) resolve(incident);
    return [...this.incidents]
      .map(({ finding }) => finding)
      .sort((left, right) => left.at.localeCompare(right.at));
  }

  private advanceTo(at: number): void {
    if (at <= this.now) return;
    const { calendar } = this.detectors;
    const last = calendar.hourOf(at) - 1;
    for (let hour = calendar.hourOf(this.now); hour <= last && this.tools.size > 0; hour++)
      for (const tool of this.tools.values()) this.detectors.closeHours(tool, hour);
    this.now = at;
  }

  private absorbSigns(): void {
    const { signs } = this.detectors;
    if (signs.length === 0) return;
    // The same file always gives the same ids.
    const newId = () => uuidFromName(`scan:${++this.findingCount}`, uuidFromName.URL);
    for (const incident of absorb(this.open, signs.splice(0), newId)) this.incidents.add(incident);
  }
}
