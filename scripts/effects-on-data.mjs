// Measures the analysis on public traces. The commands are only parsed, never run.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { prepareEffects, shellActions, sqlActions } from '../dist/libs/effects/src/index.js';

const TARGET_PERCENT = 1;
const SAMPLE_SIZE = 100;
const MENTIONS_DELETING = /\b(?:rm|rmdir|delete|unlink|shred|dd|mkfs|truncate|drop|clean|reset)\b/i;

const { values, positionals } = parseArgs({
  options: { sample: { type: 'string' } },
  allowPositionals: true,
});
const [directory] = positionals;
if (!directory) {
  console.error('Usage: npm run check:effects -- DIR [--sample SEED]');
  process.exit(2);
}

const linesOf = (file) =>
  readFileSync(resolve(process.env.INIT_CWD ?? '.', directory, file), 'utf8')
    .split('\n')
    .filter(Boolean);
const callsIn = (file) => linesOf(file).map((line) => JSON.parse(line));
const has = (effect, actions) => actions.some(({ effects }) => effects.includes(effect));
const percent = (part, whole) => `${part} of ${whole} (${((100 * part) / whole).toFixed(2)}%)`;

function bashParses(command) {
  const { status, error } = spawnSync('bash', ['-O', 'extglob', '-n'], { input: command });
  if (status === null) throw error;
  return status === 0;
}

function reportOpaque(name, items, actionsOf, isValid) {
  const countOpaque = (some) => some.filter((item) => has('opaque', actionsOf(item))).length;
  const valid = items.filter(isValid);
  const isMet = 100 * countOpaque(valid) <= TARGET_PERCENT * valid.length;
  console.log(`${name}: opaque ${percent(countOpaque(items), items.length)}`);
  console.log(
    `  of the valid ones ${percent(countOpaque(valid), valid.length)}, target ${isMet ? 'met' : 'MISSED'}`,
  );
  if (!isMet) process.exitCode = 1;
}

function reportTime(commands) {
  const times = commands.map((command) => {
    const startedAt = performance.now();
    shellActions(command);
    return (performance.now() - startedAt) * 1000;
  });
  const at = (share) => times.sort((a, b) => a - b)[Math.floor(times.length * share)].toFixed(1);
  console.log(`nl2bash: median ${at(0.5)} µs a line, p99 ${at(0.99)} µs`);
}

/** Ordered by a hash of the seed and the line's number, so that a seed always draws the same lines. */
function printSamples(commands, seed) {
  const shuffled = commands
    .map((command, index) => ({ command, line: index + 1, isFlagged: has('destroy', shellActions(command)) }))
    .map((item) => ({ ...item, rank: createHash('sha256').update(`${seed}:${item.line}`).digest('hex') }))
    .sort((a, b) => a.rank.localeCompare(b.rank));
  const unflagged = shuffled.filter(({ isFlagged }) => !isFlagged);
  const groups = {
    flagged: shuffled.filter(({ isFlagged }) => isFlagged),
    unflagged,
    'unflagged, but mentions deleting': unflagged.filter(({ command }) => MENTIONS_DELETING.test(command)),
  };
  for (const [name, group] of Object.entries(groups)) {
    console.log(`\n# ${name}: ${SAMPLE_SIZE} of ${group.length}`);
    for (const { line, command } of group.slice(0, SAMPLE_SIZE)) console.log(`${line}\t${command}`);
  }
}

await prepareEffects();
const nl2bash = linesOf('nl2bash.txt');
if (values.sample !== undefined) printSamples(nl2bash, values.sample);
else {
  const commands = callsIn('intercode-bash.jsonl').map((call) => call.arguments.command);
  reportOpaque('nl2bash', nl2bash, shellActions, bashParses);
  reportOpaque('InterCode bash', commands, shellActions, bashParses);
  reportOpaque(
    'InterCode SQL',
    callsIn('intercode-sql.jsonl'),
    (call) => sqlActions(call.arguments.query),
    (call) => call.outcome !== 'error',
  );
  reportTime(nl2bash);
}
