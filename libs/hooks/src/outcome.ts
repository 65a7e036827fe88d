import { isJsonObject, type Json, type JsonObject, type Outcome } from '@toolwarden/contracts';

export type HookOutcome = Omit<Outcome, 'decision_id'>;

const NOT_PERMITTED =
  /permission[ _]denied|operation not permitted|\bE(?:ACCES|PERM)\b|403 forbidden|protected branch/i;
// Gemini CLI tells of a failed command only in the last lines of the text for its model.
const FAILED_COMMAND = /\nExit Code: -?[1-9]\d*\n(?:.*\n){0,2}Process Group PGID: .*(?:\n.*)?$/;

export function outcomeOf(input: JsonObject): HookOutcome {
  const duration = input.duration_ms ?? input.duration;
  const duration_ms = typeof duration === 'number' && duration >= 0 ? duration : undefined;
  const failure = failureIn(input);
  if (failure === undefined) return { outcome: 'ok', duration_ms };
  const isForbidden = NOT_PERMITTED.test(JSON.stringify(failure));
  const error_kind = isForbidden ? 'permission' : input.failure_type === 'timeout' ? 'transient' : 'other';
  return { outcome: 'error', error_kind, duration_ms };
}

/** The part of an after-event that describes a failure, if there was one. */
function failureIn(input: JsonObject): Json | undefined {
  const { hook_event_name: event, error = null, error_message = null, failure_type = null } = input;
  if (typeof event === 'string' && event.endsWith('Failure')) return [error, error_message, failure_type];

  const result = input.tool_response ?? parsed(input.tool_output);
  if (!isJsonObject(result)) return undefined;
  const { llmContent: text } = result;
  const hasFailed =
    typeof text === 'string' && input.tool_name === 'run_shell_command' && FAILED_COMMAND.test(text);
  return hasFailed || result.error || result.isError || result.exitCode ? result : undefined;
}

function parsed(output: Json | undefined): Json | undefined {
  try {
    return typeof output === 'string' ? (JSON.parse(output) as Json) : output;
  } catch {
    return undefined;
  }
}
