import { cleanEnvironment } from '@toolwarden/harness';
import { CommanderError } from 'commander';
import { EXIT, report } from '../apps/cli/src/terminal/failure';
import { Output } from '../apps/cli/src/terminal/output';
import { DEFENCES, environmentWithout } from './defences/defences';
import { readOptions } from './options';
import { describe, type Trial, trySeed } from './trial';

async function main(): Promise<number> {
  const { seeds, seconds, fleets, without, keep = false, json = false } = readOptions(process.argv.slice(2));
  // The services and the SDK would take settings from it.
  process.env = cleanEnvironment();
  const environment = without ? environmentWithout(without) : {};
  const output = new Output(json);
  output.say(`Each seed has a fleet of its own, and ${seconds} s of faults.`);

  const trials: Trial[] = [];
  const waiting = seeds.values();
  const takeTurns = async () => {
    for (const seed of waiting) {
      const trial = await trySeed({ seed, seconds, environment }, keep);
      trials.push(trial);
      output.result(trial, describe(trial));
    }
  };
  await Promise.all(Array.from({ length: fleets }, takeTurns));

  const passed = trials.filter((trial) => trial.passed).length;
  output.say(`${passed} of ${trials.length} passed.`);
  if (without) {
    const { keeps } = DEFENCES[without];
    const caught = trials.filter(({ violations }) => violations.some(({ claim }) => claim === keeps)).length;
    output.say(`Without ${without}, "${keeps}" should fail, and did in ${caught} of ${trials.length}.`);
  }
  return passed === trials.length ? 0 : EXIT.failed;
}

main().then(
  (code) => (process.exitCode = code),
  (error: unknown) =>
    (process.exitCode = error instanceof CommanderError ? error.exitCode && EXIT.badInput : report(error)),
);
