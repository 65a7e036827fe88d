import { resolve } from 'node:path';
import { canonicalJson } from '@toolwarden/contracts';
import { redactSecrets } from '@toolwarden/detectors';
import { HOOK_CLIENTS, type HookClient } from '@toolwarden/hooks';
import { getNodePath, getNodeValue } from 'jsonc-parser';
import { confirm, hasTerminal } from '../../terminal/confirm';
import { EXIT, Failure } from '../../terminal/failure';
import { note, type Output } from '../../terminal/output';
import type { Source } from '../options';
import { CLIENT_SETTINGS, settingsPath } from './client-settings';
import { additionsFor, pinned, quoted, runsHook } from './hook-command';
import { NO_SETTINGS, SettingsFile } from './settings-file';
import { hooksIn, withHooks, withoutHooks } from './settings-text';
import { settingsWarnings, sourceWarnings } from './warnings';

interface Options {
  scope?: 'user' | 'project';
  settings?: string;
  dryRun?: boolean;
  yes?: boolean;
}

export async function installHook(
  output: Output,
  client: HookClient,
  options: Options & Source & { timeout?: number },
): Promise<void> {
  const source = pinned(options);
  const warnings = await sourceWarnings(source);
  if (options.scope === 'project')
    warnings.push('the hook has paths of this machine. If you commit it, every call on another is refused.');
  const file = new SettingsFile(resolve(options.settings ?? settingsPath(client, options.scope ?? 'user')));
  const additions = additionsFor(client, source, options.timeout);
  const rest = file.naming(() => withoutHooks(file.text, runsHook(client)));
  const text = file.naming(() => withHooks(rest, additions));
  note(...[...warnings, ...settingsWarnings(client, file)].map((warning) => `warning: ${warning}`));

  const result = { client, settings: file.path, hooks: additions.entries, changed: false };
  const [before, after] = [describeHooks(client, file.text), describeHooks(client, text)];
  if (before.join() === after.join()) return output.result(result, `The hook in ${file.path} is up to date.`);
  output.say([`${file.path}:`, ...before.map((line) => `- ${line}`), ...after.map((line) => `+ ${line}`)]);
  if (options.dryRun) return output.result(result);

  await confirmChange(before.length > 0 ? 'Replace' : 'Add', options);
  await file.save(text);
  const place = options.settings ? ` --settings ${quoted(file.path)}` : '';
  output.result({ ...result, changed: true }, [
    `Installed. ${CLIENT_SETTINGS[client].nextStep}`,
    `To undo this: toolwarden hook uninstall ${client}${place}`,
  ]);
}

export async function uninstallHook(output: Output, client: HookClient, options: Options): Promise<void> {
  const scopes = options.scope ? [options.scope] : (['user', 'project'] as const);
  const paths = options.settings
    ? [resolve(options.settings)]
    : scopes.map((scope) => settingsPath(client, scope));
  for (const path of new Set(paths)) {
    const file = new SettingsFile(path);
    const text = file.naming(() => withoutHooks(file.text, runsHook(client)));
    const result = { client, settings: path, changed: false };
    if (text === file.text) {
      output.result(result, `${path} has no Toolwarden hook for ${HOOK_CLIENTS[client].title}.`);
      continue;
    }
    output.say([`${path}:`, ...describeHooks(client, file.text).map((line) => `- ${line}`)]);
    if (!options.dryRun) {
      await confirmChange('Remove', options);
      const bare = withHooks(NO_SETTINGS, { entries: {}, required: CLIENT_SETTINGS[client].required });
      await file.save(text === bare && file.mayBeOurs ? undefined : text);
    }
    output.result({ ...result, changed: !options.dryRun }, options.dryRun ? [] : 'Removed.');
  }
}

/** Only these are shown, since the rest of the file may hold secrets. A group's matcher narrows its hooks. */
function describeHooks(client: HookClient, text: string): string[] {
  return hooksIn(text, runsHook(client))
    .map((hook) => {
      const [, event] = getNodePath(hook);
      const group = hook.parent?.parent?.parent;
      const { matcher } = group ? (getNodeValue(group) as { matcher?: string }) : {};
      return `${event}${matcher ? ` (${matcher})` : ''}: ${redactSecrets(canonicalJson(getNodeValue(hook)))}`;
    })
    .sort();
}

/** An agent's shell can run this command too. Adding a hook loosens nothing, so a script may do that unasked. */
async function confirmChange(verb: 'Add' | 'Replace' | 'Remove', { yes }: Options): Promise<void> {
  if (yes || (verb === 'Add' && !hasTerminal())) return;
  if (!hasTerminal())
    throw new Failure('Nothing was done: this needs a terminal to confirm it on, or --yes.');
  if (!(await confirm(`${verb} the hook?`))) throw new Failure('Nothing was done.', EXIT.failed);
}
