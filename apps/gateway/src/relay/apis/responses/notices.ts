import type { Json, JsonObject } from '@toolwarden/contracts';
import { asObject, asText } from '../shapes';

/** Starts the id of a notice, which the provider has never heard of. */
export const NOTICE_ID = 'msg_toolwarden_';

const idOf = (item: Json | undefined) => asText(asObject(item)?.id);
export const isNotice = (item: Json): boolean => idOf(item).startsWith(NOTICE_ID);
const isReasoning = (item: Json | undefined) =>
  asObject(item)?.type === 'reasoning' || idOf(item).startsWith('rs_');

function asPlainText({ content }: JsonObject): JsonObject {
  const text = Array.isArray(content) ? asText(asObject(content[0])?.text) : asText(content);
  return { role: 'assistant', content: text || 'A tool call was blocked by the firewall.' };
}

/**
 * The provider would look a notice up by its id. It also refuses reasoning without the call that it led
 * to, and a call that has an id without its reasoning.
 */
export function withNoticesAsText(input: Json[]): Json[] {
  const mended: Json[] = [];
  let lacksReasoning = false;
  for (const item of input) {
    const { id: _id, ...fields } = asObject(item) ?? {};
    if (isNotice(item)) {
      for (; isReasoning(mended.at(-1)); mended.pop()) lacksReasoning = true;
      mended.push(asPlainText(fields));
      continue;
    }
    lacksReasoning &&= fields.role === 'assistant' || asText(fields.type).endsWith('_call');
    mended.push(lacksReasoning && (fields.call_id || fields.role) ? fields : item);
  }
  return mended;
}
