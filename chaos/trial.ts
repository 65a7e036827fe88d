import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '@toolwarden/contracts';
import { check, type Violation } from './checks/checker';
import { type Tally, tally } from './checks/coverage';
import { run, type RunOptions } from './run';

export interface Trial {
  seed: number;
  passed: boolean;
  violations: Violation[];
  /** Why there is no history. */
  error?: string;
  faults?: string[];
  tally?: Tally;
  recovery_seconds?: number | undefined;
  /** The history, the logs and the stores' files, if they were kept. */
  directory?: string;
}

const EVIDENCE_SHOWN = 3;

/** Runs a seed and checks it. What a failure leaves behind is kept. */
export async function trySeed(options: Omit<RunOptions, 'directory'>, keep: boolean): Promise<Trial> {
  const { seed } = options;
  const directory = mkdtempSync(join(tmpdir(), `toolwarden-chaos-${seed}-`));
  try {
    const history = await run({ ...options, directory });
    const { recovery, faultsEndedAt, strikes } = history;
    const violations = check(history);
    const trial: Trial = {
      seed,
      passed: violations.length === 0,
      violations,
      faults: strikes.filter(({ missed }) => !missed).map(({ fault }) => fault),
      tally: tally(history),
      recovery_seconds: 'at' in recovery ? Math.round((recovery.at - faultsEndedAt) / 100) / 10 : undefined,
    };
    if (trial.passed && !keep) {
      rmSync(directory, { recursive: true });
      return trial;
    }
    const kept = { clock_started_at: new Date(performance.timeOrigin), violations, ...history };
    writeFileSync(join(directory, 'history.json'), JSON.stringify(kept, null, 1));
    return { ...trial, directory };
  } catch (error) {
    return { seed, passed: false, violations: [], error: messageOf(error), directory };
  }
}

export function describe(trial: Trial): string[] {
  const { seed, passed, violations, error, faults, recovery_seconds, directory } = trial;
  const facts = [
    ...(faults ? [`${faults.length} faults`] : []),
    ...Object.entries(trial.tally ?? {}).map(([name, count]) => `${count} ${name}`),
    ...(recovery_seconds === undefined ? [] : [`recovered in ${recovery_seconds} s`]),
  ];
  return [
    `Seed ${seed} ${passed ? 'passed' : 'FAILED'}: ${facts.join(', ') || 'the fleet did not start'}`,
    ...(error?.split('\n').map((line) => `  ${line}`) ?? []),
    ...violations.flatMap(({ claim, evidence }) => [
      `  It is not so that ${claim}:`,
      ...evidence.slice(0, EVIDENCE_SHOWN).map((line) => `    ${line}`),
      ...(evidence.length > EVIDENCE_SHOWN ? [`    and ${evidence.length - EVIDENCE_SHOWN} more`] : []),
    ]),
    ...(directory ? [`  Kept in ${directory}`] : []),
  ];
}
