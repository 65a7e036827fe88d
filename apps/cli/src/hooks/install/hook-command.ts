import { resolve } from 'node:path';
import { HOOK_CLIENTS, type HookClient } from '@toolwarden/hooks';
import { installation } from '../../installation';
import { dataDirectoriesHere, runningStackIn } from '../../stack/stack-file';
import { httpAddress } from '../gateway-address';
import { DEFAULT_SECONDS, isOffline, refuseAmbiguity, type Source, toFlags } from '../options';
import { CLIENT_SETTINGS } from './client-settings';
import type { Additions } from './settings-text';

// The client's own limit lets the call run, so it must come well after the hook's, even on a busy machine.
const SPARE_SECONDS = 30;

/** A hook runs in any directory and environment, so it is told what this command would find here. */
export function pinned(source: Source): Source {
  refuseAmbiguity(source);
  const { preset, policy, data } = source;
  if (isOffline(source)) return { preset, policy: policy && resolve(policy) };
  const keyFile = source.keyFile && resolve(source.keyFile);
  const url = data ? undefined : (source.url ?? process.env.TOOLWARDEN_URL?.trim());
  if (url) return { url: httpAddress(url).href.replace(/\/$/, ''), keyFile };
  const here = dataDirectoriesHere();
  return { data: resolve(data ?? here.find((directory) => runningStackIn([directory])) ?? here[0]), keyFile };
}

export function additionsFor(client: HookClient, source: Source, timeout: number | undefined): Additions {
  const { before, after } = HOOK_CLIENTS[client];
  const settings = CLIENT_SETTINGS[client];
  const flags = toFlags({ ...source, timeout, exitCode: settings.needsExitCode });
  const words = [process.execPath, installation.executable, 'hook', client, ...flags].map(quoted);
  const command = [...words, ...(settings.project ? ['--project', settings.project] : [])].join(' ');
  const seconds = (timeout ?? DEFAULT_SECONDS) + SPARE_SECONDS;

  // The shell's part covers a Node or a Toolwarden that is gone, or was killed.
  const entries = { [before]: settings.entry(`${command} || exit 2`, seconds, true) };
  // With no server there is nobody to tell an outcome to.
  for (const event of isOffline(source) ? [] : after)
    entries[event] = settings.entry(`${command} || true`, seconds, false);
  return { entries, required: settings.required };
}

/** Whichever copy of Toolwarden it runs, and whoever wrote it. */
export function runsHook(client: HookClient): (command: string) => boolean {
  const pattern = new RegExp(`(?:^|[\\s/'"])toolwarden(?:\\.js)?['"]? +hook +(?:run +)?${client}(?![\\w-])`);
  // A command that does more than that is the user's own.
  const isAlone = (command: string) =>
    !/[;&|\n]/.test(command.replace(/\\.|'[^']*'|"[^"]*"/gs, '').replace(/\|\| *(?:exit 2|true) *$/, ''));
  return (command) => pattern.test(command) && isAlone(command);
}

/** Gemini CLI replaces `$NAME` even inside quotes, so the quotes end after a dollar sign. */
export function quoted(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  return `'${word.replaceAll("'", "'\\''").replaceAll('$', () => "$''")}'`;
}
