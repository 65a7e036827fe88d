import { Command, InvalidArgumentError, Option } from 'commander';
import { type DefenceName, DEFENCES } from './defences/defences';
import { FULL_SECONDS, LEAST_SECONDS } from './faults/schedule';

export interface Options {
  seeds: number[];
  seconds: number;
  fleets: number;
  without?: DefenceName;
  keep?: boolean;
  json?: boolean;
}

const MOST_SEEDS = 1_000;

const wholeNumber = (least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
};

function seedsIn(text: string): number[] {
  const seeds = text.split(',').flatMap((part) => {
    const [, first, last = first] = /^(\d{1,9})(?:-(\d{1,9}))?$/.exec(part.trim()) ?? [];
    const length = Number(last) - Number(first) + 1;
    if (!(length > 0)) throw new InvalidArgumentError('Give numbers or rising ranges, such as 7 or 1-20,31.');
    return Array.from({ length: Math.min(length, MOST_SEEDS + 1) }, (_, index) => Number(first) + index);
  });
  if (seeds.length > MOST_SEEDS) throw new InvalidArgumentError(`Give at most ${MOST_SEEDS} seeds.`);
  return seeds;
}

/** Throws a `CommanderError` after it has printed the help or a complaint. */
export function readOptions(args: string[]): Options {
  const defences = Object.entries(DEFENCES).map(([name, { summary }]) => `  ${name.padEnd(17)}${summary}`);
  return new Command('npm run chaos --')
    .description('Runs a fleet on loopback under traffic and faults, and checks its history.')
    .addOption(new Option('--seeds <list>', 'such as 7 or 1-20,31').argParser(seedsIn).default([1], '1'))
    .option(
      '--seconds <number>',
      `for how long faults begin; ${FULL_SECONDS} has room for every kind`,
      wholeNumber(LEAST_SECONDS, 600),
      FULL_SECONDS,
    )
    .option('--fleets <number>', 'how many seeds run at a time', wholeNumber(1, 16), 2)
    .addOption(new Option('--without <defence>', 'take a defence out').choices(Object.keys(DEFENCES)))
    .option('--keep', 'keep the history and the logs of a seed that passes, too')
    .option('--json', 'print JSON Lines')
    .addHelpText('after', ['', 'Defences:', ...defences].join('\n'))
    .exitOverride()
    .parse(args, { from: 'user' })
    .opts<Options>();
}
