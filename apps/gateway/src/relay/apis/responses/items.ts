import type { Json, JsonObject } from '@toolwarden/contracts';
import { writeJson } from '../../../exact-json';
import { FLAWS, type ProposedCall } from '../model-api';
import { asObject, asText } from '../shapes';

interface Kind {
  read: (item: JsonObject) => Omit<ProposedCall, 'id'>;
  /** The fields that carry redacted arguments. Without it, a redaction refuses the call. */
  redact?: (redacted: JsonObject) => JsonObject;
  /** What the agent would have sent back. */
  answer?: (item: JsonObject, notice: string) => JsonObject;
}

const HARMLESS =
  /^(?:message|reasoning|compaction|mcp_list_tools|mcp_approval_response|additional_tools|\w+_output)$/;

/** Codex makes a namespace of each MCP server, `mcp__<server>`. */
export function qualified(group: Json | undefined, name: Json | undefined): string {
  const [outer, inner] = [asText(group), asText(name)];
  if (outer.startsWith('mcp__')) return `${outer.replace(/__$/, '')}__${inner}`;
  return outer ? `${outer}.${inner}` : inner;
}

const withText = (tool_name: string, text: Json = '') =>
  typeof text === 'string'
    ? { tool_name, arguments: text || '{}' }
    : { tool_name, arguments: '{}', flaw: FLAWS.unreadable };
const withValue = (tool_name: string, value: unknown) => ({ tool_name, arguments: writeJson(value ?? {}) });
const outputOf = ({ type, call_id = null }: JsonObject, fields: JsonObject) => ({
  type: `${asText(type)}_output`,
  call_id,
  ...fields,
});
const hosted = (name: string, argumentsOf: (item: JsonObject) => unknown): Kind => ({
  read: (item) => ({ ...withValue(name, argumentsOf(item)), hasRun: true }),
});

const KINDS = new Map(
  Object.entries<Kind>({
    function_call: {
      read: (item) => withText(qualified(item.namespace, item.name), item.arguments),
      redact: (redacted) => ({ arguments: JSON.stringify(redacted) }),
      answer: (item, output) => outputOf(item, { output }),
    },
    custom_tool_call: {
      read: ({ namespace, name, input }) => withValue(qualified(namespace, name), { input }),
      redact: ({ input }) => ({ input: asText(input) }),
      answer: (item, output) => outputOf(item, { output }),
    },
    local_shell_call: {
      read: ({ action }) => withValue('shell', action),
      redact: (action) => ({ action }),
      answer: (item, output) => outputOf(item, { id: item.call_id ?? null, output }),
    },
    shell_call: {
      read: ({ action, environment }) => ({
        ...withValue('shell', action),
        hasRun: asObject(environment)?.type === 'container_reference',
      }),
      redact: (action) => ({ action }),
      answer: (item, stderr) =>
        outputOf(item, { output: [{ stdout: '', stderr, outcome: { type: 'exit', exit_code: 1 } }] }),
    },
    apply_patch_call: {
      read: ({ operation }) => withValue('apply_patch', operation),
      redact: (operation) => ({ operation }),
      answer: (item, output) => outputOf(item, { status: 'failed', output }),
    },
    computer_call: {
      read: ({ action, actions }) => withValue('computer', { action, actions }),
      redact: ({ action = null, actions = null }) => ({ action, actions }),
    },
    tool_search_call: {
      read: (item) => ({ ...withValue('tool_search', item.arguments), hasRun: item.execution === 'server' }),
      redact: (redacted) => ({ arguments: redacted }),
      answer: (item) => ({
        ...outputOf(item, { execution: 'client', tools: [] }),
        type: 'tool_search_output',
      }),
    },
    mcp_approval_request: {
      read: (item) => withText(qualified(item.server_label, item.name), item.arguments),
      answer: ({ id = null }, reason) => ({
        type: 'mcp_approval_response',
        approval_request_id: id,
        approve: false,
        reason,
      }),
    },
    mcp_call: {
      read: (item) => ({
        ...withText(qualified(item.server_label, item.name), item.arguments),
        hasRun: true,
      }),
    },
    web_search_call: hosted('web_search', ({ action }) => action),
    file_search_call: hosted('file_search', ({ queries }) => ({ queries })),
    code_interpreter_call: hosted('code_interpreter', ({ code }) => ({ code })),
    image_generation_call: hosted('image_generation', () => ({})),
    program: hosted('programmatic_tool_calling', ({ code }) => ({ code })),
  }),
);

/** An item of a type that we do not know may be a call. */
export const mayBeCall = ({ type }: JsonObject): boolean => !HARMLESS.test(asText(type));

export const kindOf = ({ type }: JsonObject): Kind | undefined => KINDS.get(asText(type));

export function proposedBy(item: JsonObject): ProposedCall {
  const [kind, id] = [kindOf(item), asText(item.call_id ?? item.id)];
  const flaw = item.status === 'incomplete' ? FLAWS.cutOff : undefined;
  if (kind) return { id, flaw, ...kind.read(item), isFixed: !kind.redact };
  return { id, tool_name: asText(item.name ?? item.type), arguments: '{}', flaw: FLAWS.unknown };
}
