import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { isJsonObject, type JsonObject } from '@toolwarden/contracts';
import type { HookClient } from '@toolwarden/hooks';

/** Where and how one coding agent keeps its hooks. */
export interface ClientSettings {
  /** Below the home directory or the project. */
  path: string;
  /** The user's file, if the client's own variable has moved it. */
  moved?(env: NodeJS.ProcessEnv): string | undefined;
  /** `guards` is set for the before-event, where a failure must stop the call. */
  entry(command: string, seconds: number, guards: boolean): JsonObject;
  required: JsonObject;
  /** How the hook's shell names the project, where the input's `cwd` follows the agent. */
  project?: string;
  /** Its shell may read the user's start-up files, and a word from those would spoil a refusal's JSON. */
  needsExitCode?: true;
  takesComments: boolean;
  switchedOffBy?(settings: JsonObject): string | undefined;
  nextStep: string;
}

const group = (hook: JsonObject) => ({ hooks: [{ type: 'command', ...hook }] });

export const CLIENT_SETTINGS: Record<HookClient, ClientSettings> = {
  'claude-code': {
    path: '.claude/settings.json',
    moved: ({ CLAUDE_CONFIG_DIR: folder }) => folder && join(folder, 'settings.json'),
    entry: (command, timeout, guards) => group({ command, timeout, ...(guards && { onFailure: 'block' }) }),
    required: {},
    project: '"$CLAUDE_PROJECT_DIR"',
    takesComments: false,
    switchedOffBy: ({ disableAllHooks }) => (disableAllHooks === true ? 'disableAllHooks' : undefined),
    nextStep: 'It applies to new sessions of Claude Code.',
  },
  codex: {
    path: '.codex/hooks.json',
    moved: ({ CODEX_HOME: folder }) => folder && join(folder, 'hooks.json'),
    entry: (command, timeout) => group({ command, timeout }),
    required: {},
    project: '"$PWD"',
    needsExitCode: true,
    takesComments: false,
    nextStep:
      'Codex skips a new or changed hook until you trust it: start Codex, and review it under /hooks.',
  },
  gemini: {
    path: '.gemini/settings.json',
    moved: ({ GEMINI_CLI_HOME: home }) => home && join(home, '.gemini/settings.json'),
    entry: (command, seconds) => group({ name: 'toolwarden', command, timeout: seconds * 1000 }),
    required: {},
    needsExitCode: true,
    takesComments: true,
    switchedOffBy({ hooksConfig: config }) {
      if (!isJsonObject(config)) return undefined;
      if (config.enabled === false) return 'hooksConfig.enabled';
      return [config.disabled].flat().includes('toolwarden') ? 'hooksConfig.disabled' : undefined;
    },
    nextStep: 'It applies to new sessions of Gemini CLI, in folders that it trusts.',
  },
  cursor: {
    path: '.cursor/hooks.json',
    entry: (command, timeout, guards) => ({ command, timeout, ...(guards && { failClosed: true }) }),
    required: { version: 1 },
    takesComments: false,
    nextStep: 'Restart Cursor if its Hooks settings do not list it.',
  },
};

export function settingsPath(client: HookClient, scope: 'user' | 'project'): string {
  const settings = CLIENT_SETTINGS[client];
  if (scope === 'project') return resolve(settings.path);
  return resolve(settings.moved?.(process.env) || join(homedir(), settings.path));
}
