import { type Decision, isJsonObject, type JsonObject, type Ruling } from '@toolwarden/contracts';
import { printable } from '@toolwarden/text';
import { HOOK_CLIENTS, type HookClient } from './clients';
import type { BeforeEvent } from './events';
import { skim } from './skim';
import { inputOf } from './tool-use';

/** `body` is in the format of `client`, and empty for no objection. */
export interface HookAnswer {
  client: HookClient;
  body: JsonObject;
}

export interface CallAnswer extends HookAnswer {
  mayRun: boolean;
}

type Ruled = Ruling & Partial<Pick<Decision, 'decision_id'>>;

// A reason quotes the agent's command, and the client shows it in a terminal.
function refusal(client: HookClient, reason: string): CallAnswer {
  return { client, body: HOOK_CLIENTS[client].refusal(printable(reason)), mayRun: false };
}

/** The reason, if the answer is a refusal in any client's format. */
export function refusalIn({ body }: HookAnswer): string | undefined {
  const fields = isJsonObject(body.hookSpecificOutput) ? body.hookSpecificOutput : body;
  const isRefusal = (fields.permissionDecision ?? fields.decision ?? fields.permission) === 'deny';
  return isRefusal
    ? ((fields.permissionDecisionReason ?? fields.reason ?? fields.agent_message) as string)
    : undefined;
}

export const noObjection = (client: HookClient): HookAnswer => ({ client, body: {} });

/** What to answer if the call may run. Undefined if it may run only redacted, and the client cannot do that. */
export function passageOf(event: BeforeEvent, ruling: Ruling): JsonObject | undefined {
  const input = redactedInput(event, ruling);
  return input ? HOOK_CLIENTS[event.client].rewrite?.(input, event.sent) : {};
}

export function answerRuling(event: BeforeEvent, ruling: Ruled): CallAnswer {
  const { client } = event;
  const { allowed, verdict, reason, approval, decision_id } = ruling;
  const recorded = decision_id ? ` Decision ${decision_id}.` : '';
  const hold = verdict === 'pending_approval' && approval;
  if (!allowed && !hold) return refusal(client, `Toolwarden denied this call: ${reason}.${recorded}`);

  const body = passageOf(event, ruling);
  if (!body) {
    const why = `Its arguments must be redacted, and ${HOOK_CLIENTS[client].title} cannot take the redacted ones.`;
    const advice = 'Make the call without the sensitive text.';
    return refusal(client, `Toolwarden refused this call: ${reason}. ${why} ${advice}${recorded}`);
  }
  if (!hold) return { client, body, mayRun: true };
  const advice = 'Nothing has run. Once a person has approved it, make the identical call again.';
  return refusal(
    client,
    `Toolwarden holds this call: ${reason}. It waits for approval ${hold.id}. ${advice}`,
  );
}

/** With no server to keep an approval, the one person at the client is the only reviewer. */
export function answerLocalHold(event: BeforeEvent, ruling: Ruling, reviewers: number): CallAnswer {
  const { client } = event;
  const dialect = HOOK_CLIENTS[client];
  const held = `Toolwarden holds this call: ${ruling.reason}.`;
  const body = reviewers === 1 && dialect.question?.(printable(held), redactedInput(event, ruling));
  if (body) return { client, body, mayRun: true };
  const why = reviewers > 1 ? `It takes ${reviewers} reviewers` : `${dialect.title} cannot ask for approval`;
  return refusal(client, `${held} ${why}, and no server is set, so it is refused. Leave it to the user.`);
}

/** A refusal, unless the tool has run already: there it would only hide the result. */
export function answerFailure(named: HookClient, input: Uint8Array, why: string): HookAnswer {
  const { client, isAfter } = skim(named, input);
  if (isAfter) return noObjection(client);
  return refusal(client, `Toolwarden could not judge this call, so it is refused: ${why}`);
}

function redactedInput(event: BeforeEvent, { arguments: redacted }: Ruling): JsonObject | undefined {
  return redacted && inputOf(event, redacted as JsonObject);
}
