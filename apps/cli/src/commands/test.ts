import { canonicalJson, type Ruling } from '@toolwarden/contracts';
import { prepareEffects } from '@toolwarden/effects';
import { type CompiledPolicy, compileDraft, Runs } from '@toolwarden/policy';
import { atLine, inputName } from '../files/input';
import { type Expectation, readTestFile, type TestCase } from '../files/test-file';
import { EXIT, Failure, report } from '../terminal/failure';
import type { Output } from '../terminal/output';

export async function test(output: Output, files: string[]): Promise<void> {
  await prepareEffects();
  const counts = { passed: 0, failed: 0 };
  for (const file of files) {
    const read = await readTestFile(file).catch((error: unknown) => {
      if (!(error instanceof Failure)) throw error;
      process.exitCode = report(error);
    });
    if (!read) continue;

    const policy = compileDraft(read.policy);
    for (const testCase of read.cases) {
      const { name, line, expect } = testCase;
      const ruling = atLine(file, line, () => rulingOn(policy, testCase));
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

/** A case is one run of one subject, unless its calls say otherwise. */
function rulingOn(policy: CompiledPolicy, { before = [], call: last }: TestCase): Ruling {
  const runs = new Runs(policy);
  const run = last.call.run_id ?? last.call.session_id ?? 'test';
  const decide = ({ call, subject = last.subject, ...stated }: TestCase['call']) =>
    runs.decide({ ...stated, subject, call: { ...call, run_id: call.run_id ?? call.session_id ?? run } });
  before.forEach(decide);
  return decide(last).ruling;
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
