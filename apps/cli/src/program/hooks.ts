import type { HookClient } from '@toolwarden/hooks';
import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_SECONDS, type HookOptions, MOST_SECONDS, toFlags } from '../hooks/options';
import { integerBetween, lazily } from './action';

const client = () => new Argument('<client>').choices(['claude-code', 'codex', 'gemini', 'cursor']);

/** The parser would keep the last, and whoever names two presets expects both to apply. */
function once(value: string, earlier: string | undefined): string {
  if (earlier === undefined) return value;
  throw new InvalidArgumentError('It is given twice.');
}

function withSource(command: Command): Command {
  return command
    .option('--preset <name>', 'judge by this preset, with no server', once)
    .option('--policy <file>', 'judge by this file, with no server', once)
    .option('--url <url>', "the gateway's address, in place of TOOLWARDEN_URL", once)
    .option('--key-file <file>', 'holds the key, in place of TOOLWARDEN_KEY', once)
    .option('--data <dir>', 'the data directory of a local stack', once)
    .option(
      '--timeout <seconds>',
      `refuse a call that has no answer by then (default: ${DEFAULT_SECONDS})`,
      integerBetween(1, MOST_SECONDS),
    );
}

function withSettings(command: Command, scope: string): Command {
  return command
    .addArgument(client())
    .addOption(new Option('--scope <scope>', scope).choices(['user', 'project']).conflicts('settings'))
    .option('--settings <file>', 'this settings file')
    .option('--dry-run', 'only show what would change')
    .option('--yes', 'do not ask');
}

export function addHookCommands(program: Command): void {
  const hook = program.command('hook').description("judge a coding agent's tool calls, as its hook");
  const installing = () => import('../hooks/install/install');

  // The executable starts `hook <client>` itself, so this is for its help and for other orders of the words.
  withSource(hook.command('run', { isDefault: true }).addArgument(client()))
    .description('the default: answer the event on standard input, in the format of the client')
    .option('--project <dir>', "the agent's own directory, if the event's cwd may be another")
    .option('--exit-code', 'on a refusal, also exit with 2 and give the reason on standard error')
    .action(async (name: HookClient, options: Partial<HookOptions>) =>
      (await import('../hooks/run')).runHook(name, toFlags(options)),
    );
  withSource(withSettings(hook.command('install'), 'for all projects (the default), or for this one'))
    .description("add the hook to a client's settings")
    .action(lazily(installing, 'installHook'));
  withSettings(hook.command('uninstall'), 'only from these settings; from both by default')
    .description("take the hook out of a client's settings")
    .action(lazily(installing, 'uninstallHook'));
}
