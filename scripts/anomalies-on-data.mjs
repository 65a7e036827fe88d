// Runs `toolwarden anomalies scan` over public data, which is not part of this repository.
// Usage: npm run check:anomalies -- DIR [SCORER], where DIR has nab/*.csv, nab/windows.json and traces/*.jsonl.
// SCORER is a program that takes a series, the windows and, on its input, findings, and prints their NAB score.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const [directory, scorer] = process.argv.slice(2).map((path) => resolve(process.env.INIT_CWD ?? '.', path));
if (!directory) {
  console.error('Usage: npm run check:anomalies -- DIR [SCORER]');
  process.exit(2);
}

const node = (args, input) =>
  execFileSync(process.execPath, args, { input, encoding: 'utf8', stdio: 'pipe' });
const scan = (file) => node(['bin/toolwarden.js', 'anomalies', 'scan', '--json', file]);
const parse = (text) => text.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
const filesIn = (folder, ending) =>
  readdirSync(join(directory, folder)).flatMap((name) =>
    name.endsWith(ending) ? [[name, join(directory, folder, name)]] : [],
  );

for (const [name, file] of filesIn('nab', '.csv')) {
  const findings = scan(file);
  const score = scorer ? node([scorer, file, join(directory, 'nab/windows.json')], findings).trim() : '';
  console.log(`${name}: ${parse(findings).length} findings ${score}`);
}

for (const [name, file] of filesIn('traces', '.jsonl')) {
  const runs = new Set(parse(readFileSync(file, 'utf8')).flatMap(({ run_id }) => run_id ?? []));
  if (runs.size === 0) continue;
  const findings = parse(scan(file));
  const shares = ['retry_loop', 'novel_path'].map((kind) => {
    const { size } = new Set(findings.flatMap((finding) => (finding.kind === kind ? finding.run_ids : [])));
    return `${kind} in ${size} (${((100 * size) / runs.size).toFixed(1)}%)`;
  });
  console.log(`${name}: ${runs.size} runs, ${shares.join(', ')}`);
}
