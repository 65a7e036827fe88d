import { Argument, type Command, Option } from 'commander';
import { integerBetween, lazily } from './action';
import { withCredential } from './credential-options';

export function addOperationCommands(program: Command): void {
  const actions = program
    .command('actions')
    .description('declare the requests that the gateway sends for agents');
  const declaring = () => import('../actions/actions');
  actions.command('list').description('list the actions').action(lazily(declaring, 'listActions'));
  withCredential(actions.command('apply <file>'))
    .description('show what would change, then create or replace the action of that name')
    .option('--dry-run', 'only show what would change')
    .action(lazily(declaring, 'applyAction'));
  actions
    .command('remove <action>')
    .description('remove an action, by name or id')
    .action(lazily(declaring, 'removeAction'));

  const operations = program.command('operations').description('follow the actions that the gateway ran');
  const following = () => import('../operations/operations');
  operations
    .command('list')
    .description('list the operations, newest first')
    .addOption(
      new Option('--state <state>', 'only these').choices(['running', 'succeeded', 'failed', 'unknown']),
    )
    .option('--limit <n>', 'how many to show', integerBetween(1, 100_000), 50)
    .action(lazily(following, 'listOperations'));
  operations
    .command('settle <id>')
    .description('say how an operation in the state unknown ended')
    .addArgument(new Argument('<state>', 'failed lets it run again').choices(['succeeded', 'failed']))
    .option('--reason <text>', 'for the record')
    .action(lazily(following, 'settleOperation'));
}
