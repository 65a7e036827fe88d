import {
  type KeyRing,
  type KeyRings,
  SEALED_BY,
  SEALING_SERVICES,
  type SealingService,
  type Sweep,
  type Swept,
} from '@toolwarden/contracts';
import { plural } from '@toolwarden/text';
import { ControlDoor } from '../doors/control-door';
import { EXIT, Failure } from '../terminal/failure';
import { note, type Output } from '../terminal/output';

const SEALING = '/api/sealing';
const UNREADABLE_SHOWN = 20;

interface KeyUse {
  service: SealingService;
  key_id: string;
  /** `unused`: no value has it, and no replica seals with it. `missing`: some replica cannot open its values. */
  state: 'sealing' | 'needed' | 'unused' | 'missing';
  values: number;
  /** How many hold the key. */
  replicas: number;
}

export async function showSealing(output: Output): Promise<void> {
  const control = ControlDoor.open('operator');
  await report(output, control, await ringsOf(control));
}

export async function reseal(output: Output): Promise<void> {
  const control = ControlDoor.open('operator');
  const rings = await ringsOf(control);
  const newest = { approvals: agreedKey(rings.approvals), gateway: agreedKey(rings.gateway) };
  await control.confirmChange('Seal every stored value anew under the first key?');

  let [resealed, unreadable] = [0, 0];
  for (const service of SEALING_SERVICES) {
    for await (const step of steps(control, service, newest[service])) {
      resealed += step.resealed;
      for (const value of step.unreadable)
        if (unreadable++ < UNREADABLE_SHOWN) note(`${value} does not open.`);
    }
  }
  note(`Sealed ${plural(resealed, 'value')} anew.`);
  await report(output, control, rings);
  if (unreadable > 0)
    throw new Failure(`${plural(unreadable, 'value')} did not open, and stayed unchanged.`, EXIT.failed);
}

async function ringsOf(control: ControlDoor): Promise<Record<SealingService, KeyRing[]>> {
  const { replicas } = await control.get<KeyRings>(SEALING);
  const of = (wanted: SealingService) => {
    const rings = replicas.filter(({ service }) => service === wanted);
    if (rings.length === 0) throw new Failure(`No replica of ${wanted} answers.`, EXIT.failed);
    return rings;
  };
  return { approvals: of('approvals'), gateway: of('gateway') };
}

/** Otherwise one replica would go on sealing with an old key, or could not open the new one's values. */
function agreedKey(rings: KeyRing[]): string {
  const [first, ...others] = new Set(rings.map(({ key_ids }) => key_ids[0]));
  if (first && others.length === 0) return first;
  const holdings = rings.map(
    ({ service, instance, key_ids }) => `  ${service} ${instance}: ${key_ids.join(', ')}`,
  );
  throw new Failure(
    ['Nothing was done: the replicas must all have the same first key.', ...holdings],
    EXIT.failed,
  );
}

async function* steps(
  control: ControlDoor,
  service: SealingService,
  reseal_with?: string,
): AsyncGenerator<Swept> {
  for (const [tables_of, sealer] of Object.entries(SEALED_BY)) {
    if (sealer !== service) continue;
    let cursor: Sweep['cursor'];
    do {
      const step: Swept = await control.send('POST', `${SEALING}/sweep`, { tables_of, cursor, reseal_with });
      yield step;
      cursor = step.next_cursor ?? undefined;
    } while (cursor);
  }
}

async function report(
  output: Output,
  control: ControlDoor,
  rings: Record<SealingService, KeyRing[]>,
): Promise<void> {
  const uses: KeyUse[] = [];
  for (const service of SEALING_SERVICES) {
    const counts = new Map(rings[service].flatMap(({ key_ids }) => key_ids.map((id) => [id, 0])));
    for await (const { by_key } of steps(control, service))
      for (const [id, count] of Object.entries(by_key)) counts.set(id, (counts.get(id) ?? 0) + count);
    for (const [key_id, values] of counts) uses.push({ service, ...useOf(key_id, values, rings[service]) });
  }
  output.list(
    uses,
    ['SERVICE', 'KEY', 'STATE', 'VALUES', 'REPLICAS'],
    ({ service, key_id, state, values, replicas }) => [
      service,
      key_id,
      state,
      values,
      `${replicas} of ${rings[service].length}`,
    ],
  );
  if (uses.some(({ state }) => state === 'missing')) process.exitCode = EXIT.failed;
}

function useOf(key_id: string, values: number, rings: KeyRing[]): Omit<KeyUse, 'service'> {
  const replicas = rings.filter(({ key_ids }) => key_ids.includes(key_id)).length;
  const seals = rings.some(({ key_ids }) => key_ids[0] === key_id);
  const use = { key_id, values, replicas };
  if (!seals && values === 0) return { ...use, state: 'unused' };
  if (replicas < rings.length) return { ...use, state: 'missing' };
  return { ...use, state: seals ? 'sealing' : 'needed' };
}
