import { toCall } from '@toolwarden/contracts';
import { type Action, shellActions } from '@toolwarden/effects';
import { compileDraft, decide } from '@toolwarden/policy';
import { presetNamed } from '@toolwarden/presets';
import { parse } from 'unbash';
import { median } from './workload';

/** A coding agent's commands, each with the number of effects that it must be found to have. */
const COMMANDS: [command: string, effects: number][] = [
  ['git status --short', 0],
  ['cd packages/api && npm test 2>&1 | tail -40', 0],
  ['grep -rn "createOrder" src --include=*.ts | head -20', 0],
  ["sed -i 's/timeout: 30/timeout: 60/' config/app.yaml", 0],
  [
    'git add -A && git commit -m "$(cat <<\'EOF\'\nRetry a failed charge\n\nThe gateway drops some.\nEOF\n)"',
    0,
  ],
  ['find . -name "*.orig" -not -path "./node_modules/*" -print0 | xargs -0 rm -f', 0],
  ['for f in src/*.ts; do wc -l "$f"; done | sort -rn | head', 0],
  ['python3 -c "import json; print(json.load(open(\'a.json\')))"', 1],
  ['curl -fsS -H "Accept: application/json" https://example.org/status -o status.json', 0],
  ['kubectl -n web delete deployment api', 1],
  ['git push --force-with-lease origin fix/retry', 2],
];

const RUNS_PER_ROUND = 2_000;
const ROUNDS = 9;

const policy = compileDraft(presetNamed('coding-agent').policy);
const callOf = (command: string) =>
  toCall({ tool_name: 'bash', arguments: { command }, cwd: '/srv/shop', run_id: 'run' });

function millisecondsFor(work: () => void, rounds: number): number {
  return median(
    Array.from({ length: rounds }, () => {
      const startedAt = performance.now();
      work();
      return performance.now() - startedAt;
    }),
  );
}

/** For each command, the microseconds that each step takes, with those before it. Every answer is checked. */
export function measureCommands(): Record<'parsing' | 'analysis' | 'decision', number>[] {
  return COMMANDS.map(([command, expected]) => {
    const call = callOf(command);
    const microsecondsFor = (isRight: () => boolean) => {
      const round = () => {
        for (let run = 0; run < RUNS_PER_ROUND; run++)
          if (!isRight()) throw new Error(`wrong answer for ${command}`);
      };
      return (millisecondsFor(round, ROUNDS) * 1000) / RUNS_PER_ROUND;
    };
    const hasEffect = ({ effects }: Action) => effects.length > 0;
    return {
      parsing: microsecondsFor(() => parse(command).commands.length === 1),
      analysis: microsecondsFor(() => shellActions(command, call.cwd).some(hasEffect) === expected > 0),
      decision: microsecondsFor(() => decide(policy, call, 'runner').ruling.effects.length === expected),
    };
  });
}

export { measureGrowth, SIZES_IN_KIB } from './large-calls';
