import { type Keys, keysOf, type SeenCall, type SeenOutcome } from '@toolwarden/anomalies';
import type { EntityManager } from 'typeorm';
import { type Page, readPage, slotOf, writePage } from './call-pages';
import type { Sighting } from './sightings';

/** A call, or with `outcome`, how it went. */
export interface Observation {
  call: SeenCall;
  keys: Keys;
  outcome: SeenOutcome | undefined;
}

// Most outcomes come within moments, and then their calls need never be written.
const HELD_FOR_OUTCOMES = 20_000;

const LOAD = 'SELECT slot, calls FROM anomaly_calls WHERE slot = ANY($1::bigint[])';

const SAVE = `
  INSERT INTO anomaly_calls SELECT * FROM unnest($1::bigint[], string_to_array($2, E'\\n'))
  ON CONFLICT (slot) DO UPDATE SET calls = excluded.calls`;

/** The decisions that were counted. Those of one moment share a row, so the busier the stream, the less each costs. */
export class CallLedger {
  private readonly pages = new Map<number, Page>();
  private readonly changed = new Set<number>();
  private held = 0;
  private hasOutcomes = false;

  constructor(private readonly manager: EntityManager) {}

  /** Drops what was seen before, joins each outcome to its call, and remembers both. */
  async firstSightings(sightings: Sighting[]): Promise<Observation[]> {
    const slots = sightings.map(({ id }) => slotOf(id));
    await this.load(slots);

    const observations: Observation[] = [];
    sightings.forEach((sighting, index) => {
      const slot = slots[index] ?? 0;
      const observation = this.enter(this.pageAt(slot), sighting);
      if (!observation) return;
      observations.push(observation);
      this.changed.add(slot);
    });
    if (this.held > (this.hasOutcomes ? HELD_FOR_OUTCOMES : 0)) await this.save();
    return observations;
  }

  async save(): Promise<void> {
    const slots = [...this.changed];
    const texts = slots.map((slot) => writePage(this.pageAt(slot)));
    if (slots.length > 0) await this.manager.query(SAVE, [slots, texts.join('\n')]);
    this.pages.clear();
    this.changed.clear();
    this.held = 0;
  }

  private enter(page: Page, sighting: Sighting): Observation | undefined {
    const { id } = sighting;
    if ('call' in sighting) {
      if (page.has(id)) return undefined;
      page.set(id, sighting.call.fate === 'ran' ? sighting.call : undefined);
      this.held++;
      return { call: sighting.call, keys: keysOf(sighting.call), outcome: undefined };
    }
    const call = page.get(id);
    if (!call) return undefined;
    page.set(id, undefined);
    this.hasOutcomes = true;
    return { call, keys: keysOf(call), outcome: sighting.outcome };
  }

  private async load(slots: number[]): Promise<void> {
    const unread = [...new Set(slots)].filter((slot) => !this.pages.has(slot));
    if (unread.length === 0) return;
    for (const row of await this.manager.query<{ slot: string; calls: string }[]>(LOAD, [unread])) {
      const page = readPage(row.calls);
      this.pages.set(Number(row.slot), page);
      this.held += page.size;
    }
  }

  private pageAt(slot: number): Page {
    let page = this.pages.get(slot);
    if (!page) this.pages.set(slot, (page = new Map<string, SeenCall | undefined>()));
    return page;
  }
}
