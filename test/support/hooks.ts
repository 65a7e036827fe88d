import { randomUUID } from 'node:crypto';
import { toolwarden } from './cli';

export const CLIENTS = ['claude-code', 'codex', 'gemini', 'cursor'] as const;
export type Client = (typeof CLIENTS)[number];

export const PROJECT = '/home/dev/app';

const SHELLS = { 'claude-code': 'Bash', codex: 'Bash', gemini: 'run_shell_command', cursor: 'Shell' };
const BEFORE = {
  'claude-code': 'PreToolUse',
  codex: 'PreToolUse',
  gemini: 'BeforeTool',
  cursor: 'preToolUse',
};
const AFTER = {
  'claude-code': 'PostToolUse',
  codex: 'PostToolUse',
  gemini: 'AfterTool',
  cursor: 'postToolUse',
};

/** What each client sends before a shell command. */
export function before(client: Client, command: string, fields: object = {}): any {
  return {
    ...(client === 'cursor'
      ? { conversation_id: 'talk', workspace_roots: [PROJECT] }
      : { session_id: 'talk' }),
    cwd: PROJECT,
    hook_event_name: BEFORE[client],
    tool_name: SHELLS[client],
    tool_input: { command },
    ...(client !== 'gemini' && { tool_use_id: randomUUID() }),
    ...fields,
  };
}

export const after = (client: Client, event: object, fields: object = {}) => ({
  ...event,
  hook_event_name: AFTER[client],
  ...fields,
});

/** The reason, if this is exactly the client's own form of a refusal. */
export function refusalIn(client: Client, body: any): string {
  const reason = body?.hookSpecificOutput?.permissionDecisionReason ?? body?.reason ?? body?.agent_message;
  const specific = {
    hookEventName: 'PreToolUse',
    permissionDecision: 'deny',
    permissionDecisionReason: reason,
  };
  const forms = {
    'claude-code': { hookSpecificOutput: specific },
    codex: { hookSpecificOutput: specific },
    gemini: { decision: 'deny', reason },
    cursor: { permission: 'deny', user_message: reason, agent_message: reason },
  };
  expect(body).toEqual(forms[client]);
  return reason;
}

/** Runs the real command. Gives what it printed, parsed, or undefined for silence. */
export async function hook(client: Client, flags: string[], event: unknown, options: object = {}) {
  const input = typeof event === 'string' ? event : JSON.stringify(event);
  const { code, stdout } = await toolwarden(['hook', client, ...flags], { ...options, input });
  expect(code).toBe(0);
  return stdout === '' ? undefined : JSON.parse(stdout);
}

export const silence = (client: Client) => (client === 'cursor' ? {} : undefined);
