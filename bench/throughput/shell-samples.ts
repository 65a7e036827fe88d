import type { Sample } from '../workload';

/** What a coding agent runs in a day, and whether the preset `coding-agent` lets it. */
const COMMANDS: [command: string, allowed: boolean][] = [
  ['git status --short', true],
  ['cd packages/api && npm test 2>&1 | tail -40', true],
  ['grep -rn "createOrder" src --include=*.ts | head -20', true],
  ["sed -i 's/timeout: 30/timeout: 60/' config/app.yaml", true],
  ['git add -A && git commit -m "Retry a failed charge"', true],
  ['for f in src/*.ts; do wc -l "$f"; done | sort -rn | head', true],
  ['git diff --stat origin/main...HEAD', true],
  ['npx tsc --noEmit -p packages/api', true],
  ['ls -la src/orders && cat src/orders/index.ts', true],
  ['git push --force origin main', false],
];
const RUNS = 200;

/** The refused command has runs of its own, since a refusal may hold what its run does next. */
export function shellSamples(): Sample[] {
  return Array.from({ length: RUNS }).flatMap((_unused, run) =>
    COMMANDS.map(([command, allowed]) => ({
      call: { tool_name: 'bash', arguments: { command }, cwd: '/srv/shop', run_id: `${allowed}-${run}` },
      allowed,
    })),
  );
}
