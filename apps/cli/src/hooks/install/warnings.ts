import type { HookClient } from '@toolwarden/hooks';
import { messageOf } from '@toolwarden/contracts';
import { stripComments } from 'jsonc-parser';
import { findGateway } from '../gateway-address';
import { readOfflinePolicy } from '../offline-policy';
import { isOffline, type Source } from '../options';
import { CLIENT_SETTINGS } from './client-settings';
import type { SettingsFile } from './settings-file';
import { settingsIn } from './settings-text';

/** Throws for a policy that the hook could not use. A server may well be started later. */
export async function sourceWarnings(source: Source): Promise<string[]> {
  if (isOffline(source)) {
    const { rules, shadow_mode } = await readOfflinePolicy(source);
    if (shadow_mode) return ['the policy is in shadow mode, so with no server it stops and records nothing.'];
    return rules
      .filter(({ tool_name_glob }) => tool_name_glob?.startsWith('mcp__'))
      .map(({ label }) => `the rule "${label}" will not match: name an MCP tool <server>.<tool>.`);
  }
  try {
    if (!findGateway(source))
      return [`no stack is running on ${source.data}, so every call is refused until one is.`];
  } catch (error) {
    return [`as it is, every call would be refused. ${messageOf(error)}`];
  }
  return source.url && !source.keyFile
    ? ['the key is not written anywhere, so the client needs TOOLWARDEN_KEY in its environment.']
    : [];
}

/** Whatever in the file would keep the client from running the hook. */
export function settingsWarnings(client: HookClient, { path, text }: SettingsFile): string[] {
  const settings = CLIENT_SETTINGS[client];
  const warnings = [];
  const setting = settings.switchedOffBy?.(settingsIn(text));
  if (setting) warnings.push(`${setting} in ${path} switches the hook off.`);
  try {
    JSON.parse(settings.takesComments ? stripComments(text) : text);
  } catch {
    const cause = settings.takesComments ? 'a trailing comma' : 'a comment or a trailing comma';
    warnings.push(`${path} has ${cause}, so the client may ignore the whole file, and the hook with it.`);
  }
  return warnings;
}
