import { setTimeout as sleep } from 'node:timers/promises';
import { type IssuedKey, messageOf } from '@toolwarden/contracts';
import { RequestError } from '@toolwarden/sdk';
import { Dice } from '../../apps/cli/src/demo/dice';
import { type ControlDoor, FIREWALL } from '../../apps/cli/src/doors/control-door';
import type { Fleet } from '../fleet/fleet';
import { type Journal, now } from '../history';
import { Crew, KEYS } from './crew';
import { TOOLS } from './editions';
import { Editor } from './editor';
import { attemptAt, isOutage, Runner } from './runner';

/** A fixed number of actors, each doing one thing at a time by dice of its own. */
export class Traffic {
  private isOver = false;
  private actors: Promise<void>[] = [];

  private constructor(
    readonly crew: Crew,
    private readonly editor: Editor,
    private readonly admin: ControlDoor,
    private readonly gatewayUrl: string,
    private readonly journal: Journal,
  ) {}

  static async prepare(fleet: Fleet, admin: ControlDoor, journal: Journal): Promise<Traffic> {
    const editor = new Editor(admin, journal);
    await editor.edit();
    return new Traffic(await Crew.assemble(fleet, admin, journal), editor, admin, fleet.gatewayUrl, journal);
  }

  start(seed: number): void {
    const cast = [
      { role: 'caller', count: 6, meanRestMs: 100, act: (dice: Dice) => this.call(dice) },
      { role: 'racer', count: 3, meanRestMs: 100, act: (dice: Dice) => this.holdAndRace(dice) },
      { role: 'editor', count: 1, meanRestMs: 400, act: () => this.editor.edit() },
      { role: 'warden', count: 1, meanRestMs: 1_000, act: (dice: Dice) => this.stopAnAgent(dice) },
    ];
    this.actors = cast.flatMap(({ role, count, meanRestMs, act }) =>
      Array.from({ length: count }, async (_, index) => {
        const dice = new Dice(`${role} ${index} ${seed}`);
        while (!this.isOver) {
          await act(dice).catch((error: unknown) => {
            if (!isOutage(error)) this.journal.surprises.push(`${role}: ${messageOf(error)}`);
          });
          await sleep(dice.between(0, 2 * meanRestMs));
        }
      }),
    );
  }

  async stop(): Promise<void> {
    this.isOver = true;
    this.crew.isPatient = false;
    await Promise.all(this.actors);
  }

  async close(): Promise<void> {
    await this.stop();
    await this.crew.close();
  }

  /** For after `stop`, when nothing is tried twice. Throws unless every kind of work goes through. */
  async prove(): Promise<void> {
    const { crew, editor } = this;
    await editor.edit();
    // Often enough to meet every replica.
    for (let round = 0; round < 4; round++) {
      const decisions = await crew.race({ tool_name: TOOLS.plain });
      if (!decisions.every(({ allowed }) => allowed)) throw new Error('a plain call was denied');
    }
    const decisions = await crew.race(await crew.obtainGrant());
    if (!decisions.some(({ allowed }) => allowed)) throw new Error('nobody could spend a new grant');
  }

  private async call(dice: Dice): Promise<void> {
    const attempt = attemptAt({
      tool_name: dice.pick([TOOLS.plain, TOOLS.plain, TOOLS.wavering]),
      arguments: { page: dice.between(1, 1_000) },
      run_id: `run-${dice.hex(1)}`,
    });
    // Now and then as if the answer had been lost on its way.
    for (let sends = dice.fraction() < 0.15 ? 2 : 1; sends > 0; sends--)
      await this.crew.deliver(attempt, dice.between(0, this.crew.runners.length - 1));
  }

  private async holdAndRace(dice: Dice): Promise<void> {
    const grant = await this.crew.obtainGrant();
    await sleep(dice.between(0, 1_000));
    await this.crew.race(grant);
  }

  private async stopAnAgent(dice: Dice): Promise<void> {
    const { admin, journal } = this;
    const subject = `agent-${dice.hex(8)}`;
    const how = dice.pick(['halted', 'revoked'] as const);
    const { id, key } = await admin.send<IssuedKey>('POST', KEYS, { name: subject });
    const agent = new Runner({ url: this.gatewayUrl, key }, subject, journal);
    const ask = () => agent.send(attemptAt({ tool_name: TOOLS.plain }));
    await ask();
    if (how === 'revoked') await admin.send('DELETE', `${KEYS}/${id}`);
    else await admin.send('POST', `${FIREWALL}/halts`, { scope: 'subject', value: subject, reason: how });
    journal.stops.push({ how, subject, acknowledgedAt: now() });
    await this.crew.persist(ask).catch((error: unknown) => {
      if (how !== 'revoked' || !(error instanceof RequestError)) throw error;
    });
  }
}
