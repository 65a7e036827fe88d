import { type Command, InvalidArgumentError, Option } from 'commander';
import { integerBetween, lazily } from './action';

const UNIT_SECONDS: Record<string, number> = { s: 1, m: 60, h: 3_600, d: 86_400 };

function toSeconds(text: string): number {
  const [, amount, unit = ''] = /^(\d+)([smhd])$/.exec(text) ?? [];
  const seconds = Number(amount) * (UNIT_SECONDS[unit] ?? NaN);
  if (seconds > 0 && seconds <= 7 * 86_400) return seconds;
  throw new InvalidArgumentError('It must be a time such as 30m, 12h or 2d, of at most 7d.');
}

function withFileOptions(command: Command, defaultZone: string): Command {
  return command
    .option('--tool <name>', "the tool of a CSV that names none; the file's name by default")
    .option(
      '--time-zone <zone>',
      `such as Europe/Berlin, for times that state none; ${defaultZone} by default`,
    )
    .addOption(new Option('--date-order <order>', 'how a CSV writes 03/04/2026').choices(['dmy', 'mdy']))
    .addOption(new Option('--decimal <mark>', "a CSV's decimal mark").choices(['.', ',']));
}

export function addAnomalyCommands(program: Command): void {
  const anomalies = program.command('anomalies').description('find and follow unusual behaviour');
  const feed = () => import('../anomalies/feed');
  const snoozes = () => import('../anomalies/snoozes');
  anomalies
    .command('list')
    .description('list findings, newest first')
    .addOption(new Option('--state <state>', 'which ones; both by default').choices(['open', 'resolved']))
    .option('--kind <kind>', 'such as rate_spike')
    .option('--severity <level>', 'low, medium, high or critical, and what is worse')
    .option('--tool <name>', "only this tool's")
    .option('--limit <n>', 'how many to show', integerBetween(1, Number.MAX_SAFE_INTEGER), 100)
    .action(lazily(feed, 'listFindings'));
  anomalies.command('show <id>').description('show a finding').action(lazily(feed, 'showFinding'));
  anomalies
    .command('watch')
    .description('show what is open, then every change, until stopped')
    .option('--after <place>', "go on after this event's sequence or id, or this time, instead")
    .action(lazily(feed, 'watchFindings'));

  anomalies
    .command('snooze [finding_id]')
    .description("keep findings from watchers and webhooks: those of one's kind and tool, or of those given")
    .addOption(new Option('--for <time>', 'up to 7d').argParser(toSeconds).default(86_400, '1d'))
    .option('--kind <kind>', 'every kind by default')
    .option('--tool <name>', 'every tool by default')
    .option('--reason <text>', 'for the record')
    .action(lazily(snoozes, 'snooze'));
  anomalies
    .command('snoozes')
    .description('list the snoozes in force')
    .action(lazily(snoozes, 'listSnoozes'));
  anomalies.command('unsnooze <id>').description('end a snooze').action(lazily(snoozes, 'unsnooze'));

  withFileOptions(anomalies.command('scan <file>'), 'UTC')
    .description('run the live detectors over a file of counts or calls, with no server')
    .option('--policy <file>', 'decides the calls; without it all are allowed')
    .action(lazily(() => import('../anomalies/scan'), 'scan'));
  withFileOptions(anomalies.command('import <file>'), "the workspace's")
    .description('seed baselines from a file of past counts or calls')
    .action(lazily(() => import('../anomalies/import'), 'importCounts'));
}
