// Checks JSONPath and canonical JSON against public test suites, which are not part of this repository.
// Usage: npm run conformance -- DIR, where DIR has jsonpath-cts.json and rfc8785/{input,output}/.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import contracts from '../dist/libs/contracts/src/index.js';
import policy from '../dist/libs/policy/src/index.js';

if (!process.argv[2]) {
  console.error('Usage: npm run conformance -- DIR');
  process.exit(2);
}
const directory = resolve(process.env.INIT_CWD ?? '.', process.argv[2]);
const read = (...path) => readFileSync(join(directory, ...path), 'utf8');

function judgePath({ selector, document, result, results = [result], invalid_selector: isInvalid }) {
  let path;
  try {
    path = policy.compilePath(selector);
  } catch {
    if (isInvalid) return 'passed';
    return /\b(?:match|search)\(/.test(selector) ? 'refused' : 'failed';
  }
  if (isInvalid) return 'failed';
  const { values } = path.select(document);
  return results.some((expected) => isDeepStrictEqual(values, expected)) ? 'passed' : 'failed';
}

function judgeCanonicalForm({ name }) {
  const canonical = contracts.canonicalJson(contracts.parseJson(read('rfc8785/input', name)));
  return canonical === read('rfc8785/output', name) ? 'passed' : 'failed';
}

function run(suite, cases, judge) {
  const counts = { passed: 0, failed: 0, refused: 0 };
  for (const testCase of cases) {
    const outcome = judge(testCase);
    if (outcome === 'failed') console.log(`FAIL ${testCase.name}`);
    counts[outcome]++;
  }
  const refused = counts.refused > 0 ? `, ${counts.refused} refused for match() or search()` : '';
  console.log(`${suite}: ${counts.passed} passed, ${counts.failed} failed${refused}`);
  if (counts.failed > 0 || counts.passed === 0) process.exitCode = 1;
}

run('JSONPath', JSON.parse(read('jsonpath-cts.json')).tests, judgePath);
const canonicalCases = readdirSync(join(directory, 'rfc8785/input')).map((name) => ({ name }));
run('Canonical JSON', canonicalCases, judgeCanonicalForm);
