import { canonicalJson, type Ruling } from '@toolwarden/contracts';
import { compileDraft, decide } from '@toolwarden/policy';
import { inputName } from '../files/input';
import { type Expectation, readTestFile } from '../files/test-file';
import { EXIT, Failure, report } from '../terminal/failure';
import type { Output } from '../terminal/output';

export async function test(output: Output, files: string[]): Promise<void> {
  const counts = { passed: 0, failed: 0 };
  for (const file of files) {
    const read = await readTestFile(file).catch((error: unknown) => {
      if (!(error instanceof Failure)) throw error;
      process.exitCode = report(error);
    });
    if (!read) continue;

    const policy = compileDraft(read.policy);
    for (const { name, line, call, expect } of read.cases) {
      const { ruling } = decide(policy, call.call, call.subject);
      const differences = compare(expect, ruling);
      const passed = differences.length === 0;
      counts[passed ? 'passed' : 'failed']++;
      const shown = [
        `FAIL  ${inputName(file)}:${line}: ${name}`,
        ...[...differences, `reason: ${ruling.reason}`].map((each) => `      ${each}`),
      ];
      output.result({ file, line, name, passed, differences }, passed ? `ok    ${name}` : shown);
    }
  }
  output.say(['', `${counts.passed} passed, ${counts.failed} failed`]);
  if (counts.failed > 0) process.exitCode ??= EXIT.failed;
}

function compare({ effects = [], ...expected }: Expectation, ruling: Ruling): string[] {
  const actual: Record<string, unknown> = { ...ruling, rule: ruling.rule?.label };
  const differing = Object.entries(expected)
    .map(([field, value]) => ({
      field,
      wanted: canonicalJson(value),
      got: canonicalJson(actual[field] ?? null),
    }))
    .filter(({ wanted, got }) => wanted !== got)
    .map(({ field, wanted, got }) => `${field}: expected ${wanted}, got ${got}`);
  const missing = effects.filter((effect) => !ruling.effects.includes(effect));
  return [...differing, ...missing.map((effect) => `effects: ${effect} is missing`)];
}
