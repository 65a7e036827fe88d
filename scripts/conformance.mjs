// Checks JSONPath, canonical JSON and hosts against public test suites, which are not part of this repository.
// Usage: npm run conformance -- DIR, where DIR has jsonpath-cts.json, rfc8785/{input,output}/ and urltestdata.json.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import ipaddr from 'ipaddr.js';
import contracts from '../dist/libs/contracts/src/index.js';
import effects from '../dist/libs/effects/src/index.js';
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
    return /\b(?:match|search)\(/.test(selector) ? 'excused' : 'failed';
  }
  if (isInvalid) return 'failed';
  const { values } = path.select(document);
  return results.some((expected) => isDeepStrictEqual(values, expected)) ? 'passed' : 'failed';
}

function judgeCanonicalForm({ name }) {
  const canonical = contracts.canonicalJson(contracts.parseJson(read('rfc8785/input', name)));
  return canonical === read('rfc8785/output', name) ? 'passed' : 'failed';
}

/** WHATWG's host in our form: no brackets or trailing dots, and a mapped address as IPv4. */
function plainHost(hostname) {
  const address = hostname?.replace(/^\[|\]$|\.+$/g, '') || undefined;
  return ipaddr.IPv6.isValid(address ?? '') && ipaddr.parse(address).isIPv4MappedAddress()
    ? ipaddr.process(address).toString()
    : address;
}

function judgeHost({ input, hostname }) {
  const host = effects.hostOf(input);
  if (host === plainHost(hostname)) return 'passed';
  return host === plainHost(URL.parse(input)?.hostname) ? 'excused' : 'failed';
}

function run(suite, cases, judge, excuse) {
  const counts = { passed: 0, failed: 0, excused: 0 };
  for (const testCase of cases) {
    const outcome = judge(testCase);
    if (outcome === 'failed') console.log(`FAIL ${testCase.name}`);
    counts[outcome]++;
  }
  const excused = counts.excused > 0 ? `, ${counts.excused} ${excuse}` : '';
  console.log(`${suite}: ${counts.passed} passed, ${counts.failed} failed${excused}`);
  if (counts.failed > 0 || counts.passed === 0) process.exitCode = 1;
}

run('JSONPath', JSON.parse(read('jsonpath-cts.json')).tests, judgePath, 'refused for match() or search()');
const canonicalCases = readdirSync(join(directory, 'rfc8785/input')).map((name) => ({ name }));
run('Canonical JSON', canonicalCases, judgeCanonicalForm);
const hostCases = JSON.parse(read('urltestdata.json'))
  .filter(({ base, input }) => base === null && /^\W*https?:/i.test(input.replace(/\s/g, '')))
  .map((testCase) => ({ ...testCase, name: JSON.stringify(testCase.input) }));
run('Hosts', hostCases, judgeHost, "differ as Node's own parser does");
