import type { JsonObject } from '@toolwarden/contracts';
import { namedFrameOf } from '../../streams/frames';
import { asText, objectsIn } from '../shapes';

/** The types of item whose arguments are streamed: the field, and the events that carry it. */
export const STREAMED = new Map([
  ['function_call', { field: 'arguments', events: 'response.function_call_arguments' }],
  ['custom_tool_call', { field: 'input', events: 'response.custom_tool_call_input' }],
]);

/** The events that bring a notice or a call, as the provider would have sent them. */
export function framesOf(output_index: number, item: JsonObject): string[] {
  const frame = (type: string, fields: JsonObject) => namedFrameOf({ type, output_index, ...fields });
  const within = (type: string, fields: JsonObject) => frame(type, { item_id: item.id ?? null, ...fields });
  const around = (empty: JsonObject, ...frames: string[]) => [
    frame('response.output_item.added', { item: { ...item, ...empty, status: 'in_progress' } }),
    ...frames,
    frame('response.output_item.done', { item }),
  ];

  if (item.type === 'message') {
    const [part = {}] = objectsIn(item, 'content');
    const [text, place] = [asText(part.text), { content_index: 0 }];
    return around(
      { content: [] },
      within('response.content_part.added', { ...place, part: { ...part, text: '' } }),
      within('response.output_text.delta', { ...place, delta: text, logprobs: [] }),
      within('response.output_text.done', { ...place, text, logprobs: [] }),
      within('response.content_part.done', { ...place, part }),
    );
  }
  const streamed = STREAMED.get(asText(item.type));
  if (!streamed) return around({});
  const { field, events } = streamed;
  const text = asText(item[field]);
  return around(
    { [field]: '' },
    within(`${events}.delta`, { delta: text }),
    within(`${events}.done`, { name: item.name ?? null, [field]: text }),
  );
}
