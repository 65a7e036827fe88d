import type { Command } from 'commander';
import { lazily } from './action';
import { withSecret } from './credential-options';

export function addProviderCommands(program: Command): void {
  const providers = program.command('providers').description('register the providers behind the model relay');
  const commands = () => import('../providers/providers');
  providers.command('list').description('list the providers').action(lazily(commands, 'listProviders'));
  withSecret(providers.command('apply <file>'))
    .description('show what would change, then create or replace the provider of that name')
    .option('--dry-run', 'only show what would change')
    .action(lazily(commands, 'applyProvider'));
  providers
    .command('remove <provider>')
    .description('remove a provider, by name or id')
    .action(lazily(commands, 'removeProvider'));
}
