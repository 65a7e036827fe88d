import { Argument, type Command } from 'commander';
import { lazily } from './action';

export function addPolicyCommands(program: Command): void {
  const policy = program.command('policy').description('check, apply and inspect policies');
  const reading = () => import('../commands/policy-read');
  const changing = () => import('../commands/policy-change');

  policy
    .command('lint <files...>')
    .description('find errors, and rules that can never match, with no server')
    .action(lazily(() => import('../commands/policy-lint'), 'lintPolicies'));
  policy
    .command('apply <file>')
    .description('show what would change, then create or replace the policy of that name')
    .option('--dry-run', 'only show what would change')
    .action(lazily(changing, 'applyPolicy'));
  policy
    .command('presets [name]')
    .description('list the presets and starter policies, or print one as a file')
    .action(lazily(() => import('../commands/presets'), 'showPresets'));
  policy.command('list').description('list the policies').action(lazily(reading, 'listPolicies'));
  policy
    .command('show <policy>')
    .description('print a policy, by name or id, as a file')
    .option('--revision <id>', 'an earlier revision')
    .action(lazily(reading, 'showPolicy'));
  policy
    .command('revisions <policy>')
    .description("list a policy's revisions")
    .action(lazily(reading, 'listRevisions'));
  policy
    .command('restore <policy> <revision>')
    .description('go back to an earlier revision')
    .action(lazily(changing, 'restorePolicy'));
  policy
    .command('delete <policy>')
    .description('delete a policy that no key uses')
    .action(lazily(changing, 'deletePolicy'));

  const autonomy = program
    .command('autonomy')
    .description('set the default policy and the guardrails in one step');
  const levels = () => import('../commands/autonomy');
  autonomy
    .command('show', { isDefault: true })
    .description('show the level')
    .action(lazily(levels, 'showAutonomy'));
  autonomy
    .command('set')
    .description('apply a level')
    .addArgument(new Argument('<level>').choices(['tight', 'balanced', 'permissive']))
    .action(lazily(levels, 'setAutonomy'));
  autonomy
    .command('undo [audit_id]')
    .description('undo a change of level; the last by default')
    .action(lazily(levels, 'undoAutonomy'));
}
