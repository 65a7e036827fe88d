import { type Command, Option } from 'commander';
import { integerBetween, lazily } from './action';

const REASON = ['--reason <text>', 'the agent reads it'] as const;

export function addReviewCommands(program: Command): void {
  const approvals = program.command('approvals').description('review the calls that wait for a person');
  const approvalCommands = () => import('../commands/approvals');
  const states = ['pending', 'approved', 'rejected', 'expired', 'revoked', 'consumed', 'all'];
  approvals
    .command('list')
    .description('list approvals, newest first')
    .addOption(new Option('--state <state>', 'which ones').choices(states).default('pending'))
    .option('--subject <name>', "only this subject's")
    .option('--limit <n>', 'how many to show', integerBetween(1, Number.MAX_SAFE_INTEGER), 100)
    .action(lazily(approvalCommands, 'listApprovals'));
  approvals
    .command('show <id>')
    .description('show an approval and its whole call')
    .option('--reveal', 'mask nothing; this takes an admin, and goes on the record')
    .action(lazily(approvalCommands, 'showApproval'));
  for (const [name, description] of [
    ['approve', 'let this exact call run once'],
    ['reject', 'refuse the call'],
    ['revoke', 'withdraw an approval that is pending or not yet used'],
  ] as const) {
    approvals
      .command(`${name} <id>`)
      .description(description)
      .option(...REASON)
      .action(lazily(approvalCommands, name));
  }
  approvals
    .command('watch')
    .description('show what is pending, then every change, until stopped')
    .action(lazily(() => import('../commands/approvals-watch'), 'watchApprovals'));

  const halt = program
    .command('halt')
    .description('stop agents from their next call on, and revoke their open approvals');
  const haltCommands = () => import('../commands/halt');
  for (const [usage, description, handler] of [
    ['workspace', 'stop every agent of the workspace', 'haltWorkspace'],
    ['subject <name>', 'stop one subject', 'haltSubject'],
    ['run <id>', 'stop one run', 'haltRun'],
  ] as const) {
    halt
      .command(usage)
      .description(description)
      .option(...REASON)
      .action(lazily(haltCommands, handler));
  }
  halt.command('list').description('list the halts in force').action(lazily(haltCommands, 'listHalts'));
  halt.command('lift <id>').description('lift a halt').action(lazily(haltCommands, 'liftHalt'));
}
