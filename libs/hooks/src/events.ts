import {
  decodeText,
  invalidRequest,
  isJsonObject,
  type Json,
  parseJson,
  refuseOversizedCall,
} from '@toolwarden/contracts';
import { HOOK_CLIENTS, type HookClient, speakerOf } from './clients';
import { type HookOutcome, outcomeOf } from './outcome';
import { skim } from './skim';
import { type ToolUse, toolUseOf } from './tool-use';

export interface BeforeEvent extends ToolUse {
  kind: 'before';
  client: HookClient;
}

export interface AfterEvent extends ToolUse {
  kind: 'after';
  client: HookClient;
  outcome: HookOutcome;
}

export type HookEvent = BeforeEvent | AfterEvent | { kind: 'other'; client: HookClient };

const SIGNS_OF_A_CALL = ['tool_name', 'tool_input', 'command', 'file_path'];

/** Throws a refusal for an input that cannot be read. `project` is the agent's own directory, if that is known. */
export function readHookEvent(named: HookClient, bytes: Uint8Array, project?: string): HookEvent {
  const input = parse(named, bytes);
  if (!isJsonObject(input)) throw invalidRequest([{ field: '', message: 'the input must be a JSON object' }]);
  const event = input.hook_event_name;
  const client = speakerOf(named, event);
  const { title, before, after } = HOOK_CLIENTS[client];

  if (event === before || event === undefined)
    return { kind: 'before', client, ...toolUseOf(input, project) };
  if (after.some((name) => name === event))
    return { kind: 'after', client, ...toolUseOf(input, project), outcome: outcomeOf(input) };
  if (typeof event === 'string' && !SIGNS_OF_A_CALL.some((field) => field in input))
    return { kind: 'other', client };
  const message = `must be one of ${[before, ...after].join(', ')} for ${title}`;
  throw invalidRequest([{ field: 'hook_event_name', message }]);
}

function parse(named: HookClient, bytes: Uint8Array): Json {
  refuseOversizedCall(bytes.length);
  try {
    return parseJson(decodeText(bytes));
  } catch (error) {
    // A tool's result may be cut off in the middle of a character, and no verdict depends on it.
    if (!skim(named, bytes).isAfter) throw error;
    try {
      return JSON.parse(new TextDecoder().decode(bytes)) as Json;
    } catch {
      throw error;
    }
  }
}
