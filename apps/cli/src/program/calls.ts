import type { Command } from 'commander';
import { integerBetween, lazily } from './action';

const FILTERS = {
  type: 'decision, outcome, guardrail, approval or change',
  verdict: 'allow, audit, pending_approval or deny',
  'reason-code': 'such as default_verdict',
  rule: "a rule's label",
  stage: 'inbound, response, mcp or egress',
  'tool-name': 'the exact name',
  subject: "a key's subject",
  'runner-id': 'as the call gave it',
  'run-id': 'as the call gave it',
  'session-id': 'as the call gave it',
  'decision-id': 'a decision and its outcome',
  'approval-id': 'an approval, and the decisions about it',
  'trace-id': '32 hexadecimal digits',
  from: 'at or after this ISO 8601 time',
  to: 'before this ISO 8601 time',
};

export function addCallCommands(program: Command): void {
  program
    .command('check <calls>')
    .description('decide a file of calls by a policy file, with no server')
    .requiredOption('--policy <file>', 'the policy')
    .option('--subject <name>', 'the subject of lines that name none')
    .action(lazily(() => import('../commands/check'), 'check'));
  program
    .command('replay <calls>')
    .description('send a file of calls and their outcomes through the running stack')
    .option('--concurrency <n>', 'runs that are replayed at once', integerBetween(1, 1_000), 32)
    .action(lazily(() => import('../commands/replay'), 'replay'));
  program
    .command('test <files...>')
    .description('run policy test files, with no server')
    .action(lazily(() => import('../commands/test'), 'test'));
  program
    .command('explain <decision_id>')
    .description('show why a call got its verdict')
    .action(lazily(() => import('../commands/explain'), 'explain'));

  const events = program
    .command('events')
    .description('search the record, newest first')
    .option('--limit <n>', 'how many to show', integerBetween(1, Number.MAX_SAFE_INTEGER), 50)
    .option('--exception', 'only what exception keys did')
    .option('--all', 'show every match')
    .action(lazily(() => import('../commands/events'), 'listEvents'));
  for (const [name, description] of Object.entries(FILTERS)) events.option(`--${name} <value>`, description);
}
