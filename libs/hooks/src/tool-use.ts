import {
  type Call,
  invalidRequest,
  isJsonObject,
  type Json,
  type JsonObject,
  toCall,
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

const given = (value: Json | undefined) => (value === null || value === '' ? undefined : value);
const without = (fields: JsonObject, isLeftOut: (name: string) => boolean): JsonObject =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => !isLeftOut(name)));

export function toolUseOf(input: JsonObject, project: string | undefined): ToolUse {
  if (input.tool_input === undefined) throw invalidRequest([{ field: 'tool_input', message: 'is required' }]);
  const stated = toCall({
    tool_name: policyNameOf(input),
    arguments: input.tool_input,
    cwd: given(input.cwd),
    session_id: given(input.conversation_id) ?? given(input.session_id),
    request_id: given(input.tool_use_id),
  });
  const { tool_name, arguments: sent } = stated;
  const narration = NARRATION.get(tool_name) ?? [];
  let judged = without(sent, (name) => narration.includes(name));

  // Effects take `cwd` for the agent's own, so moving into a directory must not make it so.
  const cwd = workspaceOf(input, stated.cwd) ?? project ?? stated.cwd;
  if (stated.cwd && stated.cwd !== cwd && MOVABLE.includes(tool_name))
    judged = { workdir: stated.cwd, ...judged };
  return { call: { ...stated, cwd, arguments: judged }, sent };
}

/** The client's input, for arguments that were redacted. */
export function inputOf({ call, sent }: ToolUse, redacted: JsonObject): JsonObject {
  const wasJudged = (name: string) => Object.hasOwn(call.arguments, name);
  const wasAdded = (name: string) => wasJudged(name) && !Object.hasOwn(sent, name);
  return { ...without(sent, wasJudged), ...without(redacted, wasAdded) };
}

/** `<server>.<tool>`, as in the MCP gateway. The first `__` ends the server's name, so no tool's name can move it. */
function policyNameOf({ tool_name: name, mcp_context: mcp }: JsonObject): Json | undefined {
  if (isJsonObject(mcp) && typeof mcp.server_name === 'string' && typeof mcp.tool_name === 'string')
    return `${mcp.server_name}.${mcp.tool_name}`;
  return typeof name === 'string' ? name.replace(/^mcp__(.+?)__(?=.)/s, '$1.') : name;
}

function workspaceOf({ workspace_roots }: JsonObject, cwd: string | undefined): string | undefined {
  const roots = [workspace_roots].flat().filter((root): root is string => typeof root === 'string' && !!root);
  return roots.find((root) => `${cwd}/`.startsWith(`${root}/`)) ?? roots[0];
}
