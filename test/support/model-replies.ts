// Replies in the three APIs' own shapes, whole and as events.
export const APIS = ['chat', 'responses', 'messages'] as const;
export type Api = (typeof APIS)[number];

/** Text, a call with its arguments as JSON text, or a block or item as it is. */
export type Part = string | { call: string; with: string; id?: string } | { raw: any };
export const call = (name: string, given: unknown, id?: string): Part => ({
  call: name,
  with: typeof given === 'string' ? given : JSON.stringify(given),
  id,
});

export const USAGE = { input: 1_000, cached: 400, output: 200 };

const piecesOf = (text: string) => text.match(/.{1,5}/gsu) ?? [];
const isCall = (part: Part) => typeof part === 'object' && 'call' in part;
const idOf = (part: any, index: number) => part.id ?? `call_${index}`;
export const data = (event: object) => `data: ${JSON.stringify(event)}\n\n`;
export const named = (event: any) => `event: ${event.type}\n${data(event)}`;

const chatUsage = {
  prompt_tokens: USAGE.input,
  completion_tokens: USAGE.output,
  prompt_tokens_details: { cached_tokens: USAGE.cached },
};
export const chunk = (delta: object, finish_reason: string | null = null, index = 0) =>
  data({
    id: 'chat_1',
    object: 'chat.completion.chunk',
    model: 'm',
    choices: [{ index, delta, finish_reason }],
  });

function chat(parts: Part[], request: any) {
  const calls = parts.flatMap((part: any, index) =>
    isCall(part)
      ? { id: idOf(part, index), type: 'function', function: { name: part.call, arguments: part.with } }
      : (part.raw ?? []),
  );
  const content = parts.filter((part) => typeof part === 'string').join('') || null;
  const finish_reason = calls.length > 0 ? 'tool_calls' : 'stop';
  const message = { role: 'assistant', content, ...(calls.length > 0 && { tool_calls: calls }) };
  return {
    whole: { id: 'chat_1', choices: [{ index: 0, message, finish_reason }], usage: chatUsage },
    frames: [
      ...(calls.length > 0 && !content ? [] : [chunk({ role: 'assistant', content: '' })]),
      ...piecesOf(content ?? '').map((piece) => chunk({ content: piece })),
      ...calls.flatMap(({ function: called, ...rest }, index) => [
        chunk({
          ...(index === 0 && !content && { role: 'assistant' }),
          tool_calls: [{ index, ...rest, function: called && { name: called.name, arguments: '' } }],
        }),
        ...piecesOf(called?.arguments ?? '').map((piece) =>
          chunk({ tool_calls: [{ index, function: { arguments: piece } }] }),
        ),
      ]),
      chunk({}, finish_reason),
      ...(request.stream_options?.include_usage
        ? [data({ id: 'chat_1', choices: [], usage: chatUsage })]
        : []),
      'data: [DONE]\n\n',
    ],
  };
}

function responses(parts: Part[]) {
  const output = parts.map((part: any, index) => {
    if (part.raw) return part.raw;
    if (isCall(part))
      return {
        type: 'function_call',
        id: `fc_${index}`,
        call_id: idOf(part, index),
        name: part.call,
        arguments: part.with,
      };
    const content = [{ type: 'output_text', text: part, annotations: [] }];
    return { type: 'message', id: `msg_${index}`, role: 'assistant', content };
  });
  const usage = {
    input_tokens: USAGE.input,
    output_tokens: USAGE.output,
    input_tokens_details: { cached_tokens: USAGE.cached },
  };
  const whole = { id: 'resp_1', object: 'response', status: 'completed', output, usage };
  const eventsOf = (item: any) => {
    const added = (empty: object) => ({ type: 'response.output_item.added', item: { ...item, ...empty } });
    if (item.type === 'function_call')
      return [
        added({ arguments: '' }),
        ...piecesOf(item.arguments).map((delta) => ({
          type: 'response.function_call_arguments.delta',
          delta,
        })),
        { type: 'response.function_call_arguments.done', arguments: item.arguments },
      ];
    if (item.type !== 'message') return [added({})];
    const [[part], content_index] = [item.content, 0];
    return [
      added({ content: [] }),
      { type: 'response.content_part.added', content_index, part: { ...part, text: '' } },
      ...piecesOf(part.text).map((delta) => ({ type: 'response.output_text.delta', content_index, delta })),
      { type: 'response.content_part.done', content_index, part },
    ];
  };
  const events = [
    { type: 'response.created', response: { ...whole, status: 'in_progress', output: [], usage: null } },
    ...output.flatMap((item, output_index) =>
      [...eventsOf(item), { type: 'response.output_item.done', item }].map((event) => ({
        ...event,
        output_index,
      })),
    ),
    { type: 'response.completed', response: whole },
  ];
  return { whole, frames: events.map((event, sequence_number) => named({ ...event, sequence_number })) };
}

function messages(parts: Part[]) {
  const blockOf = (part: any, index: number) =>
    part.raw ??
    (isCall(part)
      ? { type: 'tool_use', id: idOf(part, index), name: part.call, input: {} }
      : { type: 'text', text: '' });
  const deltasOf = (part: any) =>
    isCall(part)
      ? piecesOf(part.with).map((partial_json) => ({ type: 'input_json_delta', partial_json }))
      : piecesOf(part.raw ? '' : part).map((text) => ({ type: 'text_delta', text }));
  const stop_reason = parts.some((part, index) => blockOf(part, index).type === 'tool_use')
    ? 'tool_use'
    : 'end_turn';
  const usage = {
    input_tokens: USAGE.input - USAGE.cached,
    cache_read_input_tokens: USAGE.cached,
    output_tokens: 1,
  };
  const message = { id: 'msg_1', type: 'message', role: 'assistant', content: [], stop_reason: null, usage };
  const content = parts.map((part: any, index) => ({
    ...blockOf(part, index),
    ...(isCall(part) ? { input: `<${index}>` } : !part.raw && { text: part }),
  }));
  const whole = { ...message, content, stop_reason, usage: { ...usage, output_tokens: USAGE.output } };
  return {
    // The arguments go in as they were written.
    whole: JSON.stringify(whole).replace(/"<(\d+)>"/g, (_mark, index) => (parts[index] as any).with),
    frames: [
      { type: 'message_start', message },
      ...parts.flatMap((part, index) => [
        { type: 'content_block_start', index, content_block: blockOf(part, index) },
        { type: 'ping' },
        ...deltasOf(part).map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ]),
      { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: USAGE.output } },
      { type: 'message_stop' },
    ].map(named),
  };
}

export function replyOf(api: Api, parts: Part[], request: any = {}): { whole: string; frames: string[] } {
  const { whole, frames } = { chat, responses, messages }[api](parts, request);
  return { whole: typeof whole === 'string' ? whole : JSON.stringify(whole, null, 1), frames };
}
