import { type ServiceName, SERVICES } from '@toolwarden/contracts';
import { Dice } from '../../apps/cli/src/demo/dice';
import { REPLICAS } from '../fleet/replicas';

const STORE_FAULTS = [
  'kill the stream leader',
  'rewind redis',
  'crash postgres',
  'restart postgres',
] as const;

type Kind = { action: (typeof STORE_FAULTS)[number] } | { action: 'kill' | 'pause'; service: ServiceName };

export type Fault = Kind & {
  atMs: number;
  /** How long a pause lasts, a killed leader stays down, or a snapshot ages. */
  forMs: number;
  replica: number;
};

const SERVICE_FAULTS = SERVICES.flatMap((service): Kind[] => [
  { action: 'kill', service },
  { action: 'pause', service },
]);

const SLOT_MS = 2_500;
/** The shortest run that has a slot for every kind. */
export const FULL_SECONDS = ((STORE_FAULTS.length + SERVICE_FAULTS.length) * SLOT_MS) / 1000;
/** The shortest that has one for each of the stores' faults. */
export const LEAST_SECONDS = (STORE_FAULTS.length * SLOT_MS) / 1000;

export const nameOf = (kind: Kind): string =>
  'service' in kind ? `${kind.action} ${kind.service}` : kind.action;

/** One fault begins in each slot, and most outlast it. Each round has every kind once; a short one, the stores' first. */
export function scheduleFor(seed: number, seconds: number): Fault[] {
  const dice = new Dice(`schedule ${seed}`);
  const shuffled = (kinds: Kind[]) =>
    kinds
      .map((kind) => ({ kind, place: dice.fraction() }))
      .sort((left, right) => left.place - right.place)
      .map(({ kind }) => kind);

  const slots = Math.floor((seconds * 1000) / SLOT_MS);
  const kinds: Kind[] = [];
  while (kinds.length < slots) {
    const round = [...STORE_FAULTS.map((action) => ({ action })), ...shuffled(SERVICE_FAULTS)];
    kinds.push(...shuffled(round.slice(0, slots - kinds.length)));
  }
  return kinds.map((kind, slot) => ({
    ...kind,
    atMs: slot * SLOT_MS + dice.between(0, SLOT_MS - 1),
    // From within the services' shortest timeouts to beyond most of them.
    forMs: dice.between(500, 'service' in kind ? 4_000 : 8_000),
    replica: 'service' in kind ? dice.between(0, REPLICAS[kind.service] - 1) : 0,
  }));
}
