import type { JsonObject } from '@toolwarden/contracts';

/** How one coding agent speaks. None is ever told "allow", which could skip its own prompt. */
export interface Dialect {
  title: string;
  before: string;
  after: string[];
  refusal(reason: string): JsonObject;
  /** Absent where some version of the client would run the call without asking. */
  question?(reason: string, input: JsonObject | undefined): JsonObject;
  /** Undefined if the client cannot be made to run `input` in place of `sent`. */
  rewrite?(input: JsonObject, sent: JsonObject): JsonObject | undefined;
}

const preToolUse = (fields: JsonObject) => ({
  hookSpecificOutput: { hookEventName: 'PreToolUse', ...fields },
});
const permission = (permissionDecision: 'deny' | 'ask', reason: string, input?: JsonObject) =>
  preToolUse({ permissionDecision, permissionDecisionReason: reason, ...(input && { updatedInput: input }) });

export type HookClient = 'claude-code' | 'codex' | 'gemini' | 'cursor';

export const HOOK_CLIENTS: Record<HookClient, Dialect> = {
  'claude-code': {
    title: 'Claude Code',
    before: 'PreToolUse',
    after: ['PostToolUse', 'PostToolUseFailure'],
    refusal: (reason) => permission('deny', reason),
    question: (reason, input) => permission('ask', reason, input),
    rewrite: (updatedInput) => preToolUse({ updatedInput }),
  },
  codex: {
    title: 'Codex',
    before: 'PreToolUse',
    after: ['PostToolUse'],
    refusal: (reason) => permission('deny', reason),
  },
  gemini: {
    title: 'Gemini CLI',
    before: 'BeforeTool',
    after: ['AfterTool'],
    refusal: (reason) => ({ decision: 'deny', reason }),
    // It merges the two, so a field whose name was redacted would stay.
    rewrite: (tool_input, sent) =>
      Object.keys(sent).every((name) => Object.hasOwn(tool_input, name))
        ? { hookSpecificOutput: { hookEventName: 'BeforeTool', tool_input } }
        : undefined,
  },
  cursor: {
    title: 'Cursor',
    before: 'preToolUse',
    after: ['postToolUse', 'postToolUseFailure'],
    refusal: (reason) => ({ permission: 'deny', user_message: reason, agent_message: reason }),
  },
};

export const isHookClient = (name: string): name is HookClient => Object.hasOwn(HOOK_CLIENTS, name);

/** Cursor also runs the hooks in Claude Code's settings, and speaks to them in its own way. */
export function speakerOf(named: HookClient, event: unknown): HookClient {
  const { before, after } = HOOK_CLIENTS.cursor;
  return named === 'claude-code' && [before, ...after].some((name) => name === event) ? 'cursor' : named;
}
