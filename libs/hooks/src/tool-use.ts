import {
  asPolicyName,
  type Call,
  invalidRequest,
  isBoundedText,
  isJsonObject,
  type Json,
  type JsonObject,
  LIMITS,
  toArguments,
} from '@toolwarden/contracts';

export interface ToolUse {
  call: Call;
  /** The arguments as the client sent them. */
  sent: JsonObject;
}

/** These change nothing that runs. A model rewords them at each try, and its repeat would never find its grant. */
const NARRATION = new Map([
  ['Bash', ['description']],
  ['Monitor', ['description']],
  ['Shell', ['description']],
  ['run_shell_command', ['description', 'wait_for_previous']],
]);

/** Tools whose relative paths start from a directory that the agent chooses. */
const MOVABLE = ['Bash', 'Monitor', 'Shell', 'apply_patch'];

const without = (fields: JsonObject, isLeftOut: (name: string) => boolean): JsonObject =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => !isLeftOut(name)));

export function toolUseOf(input: JsonObject, project: string | undefined): ToolUse {
  const tool_name = textIn({ tool_name: policyNameOf(input) }, 'tool_name');
  if (!tool_name) throw invalidRequest([{ field: 'tool_name', message: 'is required' }]);
  const sent = toArguments(input.tool_input, 'tool_input');
  const narration = NARRATION.get(tool_name) ?? [];
  const judged = without(sent, (name) => narration.includes(name));

  // Effects take `cwd` for the agent's own, so moving into a directory must not make it so.
  const workdir = textIn(input, 'cwd', LIMITS.locationLength);
  const cwd = workspaceOf(input, workdir) ?? project ?? workdir;
  // The client may ignore a directory in the input, so the event's own is judged beside it.
  const isClaimed = Object.hasOwn(judged, 'workdir') || Object.hasOwn(judged, 'working_directory');
  const isPlaced = workdir && MOVABLE.includes(tool_name) && (workdir !== cwd || isClaimed);
  const call: Call = {
    stage: 'mcp',
    tool_name,
    arguments: isPlaced
      ? { ...judged, [Object.hasOwn(judged, 'workdir') ? 'cwd' : 'workdir']: workdir }
      : judged,
    cwd,
    session_id: textIn(input, 'conversation_id') ?? textIn(input, 'session_id'),
    request_id: textIn(input, 'tool_use_id'),
  };
  return { call, sent };
}

/** Clients send null or empty text for what they do not have. */
function textIn(
  input: Partial<JsonObject>,
  field: string,
  most: number = LIMITS.nameLength,
): string | undefined {
  const value = input[field] ?? '';
  if (value === '') return undefined;
  if (isBoundedText(value, most)) return value;
  throw invalidRequest([{ field, message: `must be text of at most ${most} characters, without NUL` }]);
}

/** The client's input, for arguments that were redacted. */
export function inputOf({ call, sent }: ToolUse, redacted: JsonObject): JsonObject {
  const wasJudged = (name: string) => Object.hasOwn(call.arguments, name);
  const wasAdded = (name: string) => wasJudged(name) && !Object.hasOwn(sent, name);
  return { ...without(sent, wasJudged), ...without(redacted, wasAdded) };
}

/** `<server>.<tool>`, as in the MCP gateway. */
function policyNameOf({ tool_name: name, mcp_context: mcp }: JsonObject): Json | undefined {
  if (isJsonObject(mcp) && typeof mcp.server_name === 'string' && typeof mcp.tool_name === 'string')
    return `${mcp.server_name}.${mcp.tool_name}`;
  return typeof name === 'string' ? asPolicyName(name) : name;
}

function workspaceOf({ workspace_roots }: JsonObject, cwd: string | undefined): string | undefined {
  const roots = [workspace_roots].flat().filter((root): root is string => typeof root === 'string' && !!root);
  return roots.find((root) => `${cwd}/`.startsWith(`${root}/`)) ?? roots[0];
}
