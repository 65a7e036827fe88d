import type { Command } from 'commander';
import { integerBetween, lazily } from './action';

export function addWorkspaceCommands(program: Command): void {
  program
    .command('console')
    .description('print a one-time link that signs in to the console')
    .action(lazily(() => import('../commands/console'), 'printConsoleLink'));

  const keys = program.command('keys').description("manage the agents' keys");
  const keyCommands = () => import('../commands/keys');
  keys
    .command('list')
    .description('list the keys')
    .option('--exception', 'only the exception keys')
    .action(lazily(keyCommands, 'listKeys'));
  keys
    .command('create <name>')
    .description('create a key, and show it once')
    .option('--subject <name>', 'the identity that policies see; the name by default')
    .option('--scope <scope>', 'gateway (the default), relay or watch')
    .option('--policy <policy>', "a policy's name or id, instead of the workspace's default")
    .option('--expires-at <time>', 'an ISO 8601 time')
    .option(
      '--rate-limit <n>',
      "calls a second; the workspace's setting by default",
      integerBetween(1, 1_000_000),
    )
    .option('--creds-file <file>', 'write the NATS credentials to this new file')
    .action(lazily(keyCommands, 'createKey'));
  keys
    .command('exception <name>')
    .description('create a short-lived exception key, all of whose calls are marked')
    .requiredOption('--reason <text>', 'why it is needed')
    .requiredOption('--policy <policy>', "its own policy's name or id")
    .option('--minutes <n>', 'its life, up to 60', integerBetween(1, 60), 15)
    .option('--creds-file <file>', 'write the NATS credentials to this new file')
    .action(lazily(keyCommands, 'createExceptionKey'));
  keys
    .command('attach <key> <policy>')
    .description('give a key its own policy')
    .action(lazily(keyCommands, 'attachPolicy'));
  keys
    .command('detach <key>')
    .description("return a key to the workspace's default policy")
    .action(lazily(keyCommands, 'detachPolicy'));
  keys
    .command('revoke <key>')
    .description('revoke a key, by name or id')
    .action(lazily(keyCommands, 'revokeKey'));

  const workspaces = program
    .command('workspaces')
    .description("manage workspaces, with the operator's token");
  const workspaceCommands = () => import('../commands/workspaces');
  workspaces
    .command('list')
    .description('list the workspaces')
    .action(lazily(workspaceCommands, 'listWorkspaces'));
  workspaces
    .command('create <name>')
    .description("create a workspace, and show its admin's token once")
    .action(lazily(workspaceCommands, 'createWorkspace'));
  workspaces
    .command('halt [workspace]')
    .description("stop a workspace's agents and revoke its open approvals, until a member lifts the halt")
    .option('--all', 'every workspace, as after a restore')
    .option('--reason <text>', 'the agents read it')
    .action(lazily(workspaceCommands, 'haltWorkspaces'));
}
