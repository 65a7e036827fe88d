import { Readable } from 'node:stream';
import fc from 'fast-check';
import { clientsFor } from '../../../../test/support/model-clients';
import {
  type Api,
  APIS,
  call,
  chunk,
  data,
  named,
  type Part,
  replyOf,
} from '../../../../test/support/model-replies';
import { Scrubber } from '../credentials/scrubber';
import { CHAT } from './apis/chat/chat';
import { MESSAGES } from './apis/messages/messages';
import { FLAWS, type ProposedCall } from './apis/model-api';
import { RESPONSES } from './apis/responses/responses';
import { deliverStream, deliverWhole } from './delivery';
import { ProviderAnswer } from './providers/provider-sender';
import { ReplyUmpire } from './reply-umpire';

const MODEL_APIS = { chat: CHAT, responses: RESPONSES, messages: MESSAGES };
const REDACTED = { was: '[redacted:custom]' };

/** Decides by the tool's name. */
function rule(proposed: ProposedCall): any {
  const notice = proposed.flaw ?? (/deny/.test(proposed.tool_name + proposed.arguments) ? '<no>' : undefined);
  const fate = notice ? { notice } : proposed.tool_name === 'redact' ? { redacted: REDACTED } : {};
  return { call: proposed, verdict: {}, fate };
}

async function relay(api: Api, given: string | string[] | Buffer[]) {
  let [sent, original]: [string, any] = ['', undefined];
  const send = (text = '') => void (sent += text);
  const ignore = () => undefined;
  const line = {
    add: send,
    answer: (_head: unknown, text: string) => send(text),
    begin: ignore,
    flush: ignore,
    drain: ignore,
    end: ignore,
  };
  const umpire = new ReplyUmpire(rule);
  const conclude = async (kept: unknown) => void (original = kept);
  const setting: any = { api: MODEL_APIS[api], line, umpire, conclude };
  const incoming: any = {
    headers: {},
    body: Readable.from([given].flat().map((piece) => Buffer.from(piece))),
  };
  await (
    typeof given === 'string'
      ? deliverWhole(setting, given)
      : deliverStream(setting, new ProviderAnswer(incoming, new Scrubber([])).frames())
  ).catch((error) => Promise.reject(Object.assign(error, { sent })));
  return { sent, original, judged: umpire.rulings.map((ruling) => ruling.call), owed: umpire.owed };
}

function heardIn(api: Api, sent: string, stream = true) {
  const headers = { 'content-type': stream ? 'text/event-stream' : 'application/json' };
  const fetch = async () => new Response(sent, { headers });
  return clientsFor('http://127.0.0.1', 'key', { fetch }).ask(api, { stream });
}

describe.each(APIS)('a stream of %s', (api) => {
  const said = fc.string({
    unit: fc.constantFrom('a', ' ', 'é', '語', '🌍', '\n', '"', '\\', '\u2028'),
    minLength: 1,
  });
  // Characters of two, three and four bytes that nothing else in a reply has.
  const hidden = fc.string({ unit: fc.constantFrom('Ж', '秘', '🤫'), minLength: 1 });
  const parts = fc.array(
    fc.oneof(
      said,
      said.map((text) => call('allow', { text })),
      hidden.map((text) => call('redact', { text })),
      hidden.map((text) => call('deny', { [text]: text }, `id${text}`)),
    ),
    { minLength: 1, maxLength: 6 },
  );
  const cuts = fc.oneof(fc.array(fc.nat(), { maxLength: 60 }), fc.constant('at every byte'));

  test('gives the same however it is cut, and no byte of a denied call', () =>
    fc.assert(
      fc.asyncProperty(parts, cuts, fc.constantFrom('\n', '\r\n', '\r'), async (drawn, at, lineEnd) => {
        const says = drawn.map((part: any, index) => (part.id ? { ...part, id: part.id + index } : part));
        const bytes = Buffer.from(replyOf(api, says).frames.join('').replaceAll('\n', lineEnd));
        const places = typeof at === 'string' ? [...bytes.keys()] : at.map((place) => place % bytes.length);
        const bounds = [...new Set([0, ...places])].sort((left, right) => left - right);
        const whole = await relay(api, [bytes]);
        expect(
          await relay(
            api,
            bounds.map((start, index) => bytes.subarray(start, bounds[index + 1])),
          ),
        ).toEqual(whole);

        expect(whole.sent).not.toMatch(/Ж|秘|🤫|deny/u);
        const calls = says.filter((part) => part.call);
        expect(whole.judged.map((each) => each.arguments)).toEqual(calls.map((part) => part.with));
        if (calls.every((part) => part.call === 'allow')) expect(whole.sent).toBe(bytes.toString());

        const passed = calls.filter((part) => part.call !== 'deny');
        const expected = {
          calls: passed.map((part) => [part.call, part.call === 'redact' ? REDACTED : JSON.parse(part.with)]),
          wantsTools: passed.length > 0,
        };
        const heard = await heardIn(api, whole.sent);
        expect(heard).toMatchObject(expected);
        expect(heard.text.split('<no>')).toHaveLength(calls.length - passed.length + 1);
        // What is kept for a hold, and the reply that is not streamed, come to the same.
        expect(await heardIn(api, (await relay(api, whole.original)).sent)).toEqual(heard);
        const unstreamed = await relay(api, replyOf(api, says).whole);
        expect(await heardIn(api, unstreamed.sent, false)).toMatchObject({ ...expected, text: heard.text });
      }),
      { seed: 20_261_226, numRuns: 60 },
    ));

  test('that ends anywhere releases no part of a call that was not judged', async () => {
    const bytes = Buffer.from(replyOf(api, ['Hi', call('deny', { a: 'Ж' })]).frames.join(''));
    let broken = 0;
    for (let end = 0; end < bytes.length; end += 7) {
      const { sent } = await relay(api, [bytes.subarray(0, end)]).catch((error) => (broken++, error));
      expect(sent).not.toMatch(/Ж|deny/);
    }
    expect(broken).toBeGreaterThan(10);
  });

  test('withholds a call of a type that we do not know, streamed or not', async () => {
    const { frames, whole } = replyOf(api, [{ raw: { type: 'teleport', id: 't', teleport: { to: 'Ж' } } }]);
    for (const given of [frames, whole]) {
      const { sent } = await relay(api, given);
      expect(sent).not.toContain('Ж');
      expect((await heardIn(api, sent, given === frames)).text).toBe(FLAWS.unknown);
    }
  });

  test.each([
    ['a JSON reply', '{"choices": [], "content": [], "output": []}\n\n'],
    ['a duplicate key', 'data: {"type": "ping", "type": "content_block_start"}\n\n'],
    ['a list', 'data: []\n\n'],
  ])('refuses %s in it', (_name, frame) => expect(relay(api, [frame])).rejects.toThrow(/^it is not a/));
});

describe('chat completions', () => {
  const fragment = (index: number | undefined, fields: object, given?: string) => ({
    tool_calls: [{ index, ...fields, function: { ...(fields as any).function, arguments: given } }],
  });
  const opening = (index: number | undefined, name: string, given = '') =>
    fragment(index, { id: `id_${name}`, type: 'function', function: { name } }, given);
  const ending = [chunk({}, 'tool_calls'), 'data: [DONE]\n\n'];
  const heard = async (...frames: string[]) =>
    heardIn('chat', (await relay('chat', [chunk({ role: 'assistant' }), ...frames])).sent);

  test('of three calls whose fragments alternate, the two that pass are numbered 0 and 1', async () => {
    const frames = [
      ...['a', 'deny', 'c'].map((name, index) => chunk(opening(index, name, '{"n":'))),
      ...[2, 0, 1].map((index) => chunk(fragment(index, {}, `${index}}`))),
      ...ending,
    ];
    expect(
      [...(await relay('chat', frames)).sent.matchAll(/"index":(\d)}]/g)].map(([, index]) => index),
    ).toEqual(['0', '1']);
    expect((await heard(...frames)).calls).toEqual([
      ['a', { n: 0 }],
      ['c', { n: 2 }],
    ]);
  });

  test.each([
    [
      'have no index',
      [chunk(opening(undefined, 'a', '{}')), chunk(opening(undefined, 'b', '{}')), ...ending],
    ],
    ['share an index', [chunk(opening(0, 'a', '{}')), chunk(opening(0, 'b', '{}')), ...ending]],
    ['each finish', [chunk(opening(0, 'a', '{}'), 'tool_calls'), chunk(opening(0, 'b', '{}'), 'tool_calls')]],
    ['never finish', [chunk(opening(0, 'a', '{}')), chunk(opening(1, 'b', '{}')), 'data: [DONE]\n\n']],
  ])('calls that %s are put right', async (_how, frames) => {
    expect((await heard(...frames)).calls).toEqual([
      ['a', {}],
      ['b', {}],
    ]);
  });

  test('text in the chunk of a call goes on, and a name that changes is refused', async () => {
    const renaming = chunk(fragment(0, { function: { name: 'b' } }, '{}'));
    expect(await heard(chunk({ content: 'Look', ...opening(0, 'a') }), renaming, ...ending)).toMatchObject({
      text: `Look\n\n${FLAWS.ambiguous}`,
      calls: [],
    });
  });

  test('a second finish does not bring back the reason, and a call cut off by the length is refused', async () => {
    expect(await heard(chunk(opening(0, 'deny', '{}'), 'tool_calls'), ...ending)).toMatchObject({
      text: '<no>',
      wantsTools: false,
    });
    expect(await heard(chunk(opening(0, 'a')), chunk({}, 'length'))).toMatchObject({
      text: FLAWS.cutOff,
      calls: [],
    });
  });

  test('reasoning that only the total shows is output', () => {
    const usage = { prompt_tokens: 12, completion_tokens: 2, total_tokens: 5_014 };
    expect(CHAT.usageIn({ usage })).toMatchObject({ input: 12, output: 5_002 });
  });

  test('each choice is judged by itself', async () => {
    const [first, second] = [opening(0, 'deny', '{}'), opening(0, 'b', '{}')].map((delta, index) => ({
      index,
      delta: { role: 'assistant', ...delta },
      finish_reason: 'tool_calls',
    }));
    expect((await heard(data({ id: 'c', choices: [first, second] }))).reply.choices).toMatchObject([
      { finish_reason: 'stop', message: { content: '<no>' } },
      { finish_reason: 'tool_calls', message: { tool_calls: [{ function: { name: 'b' } }] } },
    ]);
  });

  test('the older function_call, a custom call and a whole message in a chunk are judged too', async () => {
    const custom = (fields: object) => chunk({ tool_calls: [{ index: 0, type: 'custom', custom: fields }] });
    const streams = [
      [
        chunk({ function_call: { name: 'deny' } }),
        chunk({ function_call: { arguments: '{}' } }, 'function_call'),
      ],
      [custom({ name: 'sql', input: 'de' }), custom({ input: 'ny' }), ...ending],
      [
        data({
          choices: [{ index: 0, delta: {}, message: opening(0, 'deny', '{}'), finish_reason: 'tool_calls' }],
        }),
      ],
    ];
    for (const frames of streams) {
      const { text, reply } = await heard(...frames);
      expect([text, reply.choices[0].finish_reason, JSON.stringify(reply)]).toEqual([
        '<no>',
        'stop',
        expect.not.stringContaining('deny'),
      ]);
    }
  });
});

describe('Responses', () => {
  const item = (type: string, fields: object): Part => ({
    raw: { type, id: 'item', call_id: 'c', ...fields },
  });

  test.each([
    ['custom_tool_call', { name: 'sql', input: 'deny' }, 'sql', { input: 'deny' }],
    ['function_call', { namespace: 'crm', name: 'deny', arguments: '' }, 'crm.deny', {}],
    ['local_shell_call', { action: { command: ['deny'] } }, 'shell', { command: ['deny'] }],
    ['shell_call', { action: { commands: ['deny'] } }, 'shell', { commands: ['deny'] }],
    ['apply_patch_call', { operation: { path: 'deny' } }, 'apply_patch', { path: 'deny' }],
    ['computer_call', { action: { text: 'deny' } }, 'computer', { action: { text: 'deny' } }],
    ['mcp_approval_request', { server_label: 'crm', name: 'deny', arguments: '{}' }, 'crm.deny', {}],
    ['mcp_call', { server_label: 'crm', name: 'deny', arguments: '{}' }, 'crm.deny', {}],
    ['code_interpreter_call', { code: 'deny' }, 'code_interpreter', { code: 'deny' }],
  ])('a %s is judged once, and is gone from the last event too', async (type, fields, tool_name, given) => {
    const { sent, judged } = await relay(
      'responses',
      replyOf('responses', [item(type, fields), 'Done']).frames,
    );
    expect(judged).toMatchObject([{ tool_name, arguments: JSON.stringify(given) }]);
    expect(sent).not.toContain('deny');
    const numbers = [...sent.matchAll(/"sequence_number":(\d+)/g)].map(([, number]) => Number(number));
    expect(numbers).toEqual([...numbers.keys()]);
    expect((await heardIn('responses', sent)).text).toBe('<no>Done');
  });

  test('fragments and a last event that differ from the judged call give way to it', async () => {
    const frames = replyOf('responses', [call('a', { n: 1 })]).frames.map((frame) =>
      frame.includes('output_item.done') ? frame : frame.replaceAll('\\"n\\"', '\\"Ж\\"'),
    );
    const late = named({ type: 'response.function_call_arguments.delta', output_index: 0, delta: 'Ж' });
    const { sent } = await relay('responses', frames.toSpliced(-1, 0, late));
    expect(sent).not.toContain('Ж');
    expect((await heardIn('responses', sent)).calls).toEqual([['a', { n: 1 }]]);
  });

  test('a call that the last event repeats under new ids is judged once', async () => {
    const { frames } = replyOf('responses', [call('a', {}, 'first')]);
    const renamed = frames.with(-1, frames.at(-1).replace('first', 'second'));
    expect(await relay('responses', renamed)).toMatchObject({
      sent: renamed.join(''),
      judged: [{ id: 'first' }],
    });
  });

  test('a notice that comes back takes its reasoning along, and the ids of the calls beside it', () => {
    const [asked, kept] = [
      { role: 'user', content: 'Hi' },
      { type: 'function_call', call_id: 'c' },
    ];
    const later = [
      { type: 'function_call_output', call_id: 'c' },
      { type: 'reasoning', id: 'rs_3' },
      { ...kept, id: 'fc_2' },
    ];
    const references = ['rs_1', 'rs_2', 'msg_toolwarden_1'].map((id) => ({ type: 'item_reference', id }));
    const request: any = { input: [asked, ...references, { ...kept, id: 'fc_1' }, ...later] };
    RESPONSES.mend(request, []);
    expect(request.input).toEqual([
      asked,
      { role: 'assistant', content: expect.stringContaining('blocked') },
      kept,
      ...later,
    ]);
  });

  test("a provider's error passes with the failure that follows it, whose calls are judged", async () => {
    const { frames } = replyOf('responses', ['Hi']);
    const error = { code: 'context_length_exceeded', message: 'Too long' };
    const failing = (output: object[]) => [
      frames[0],
      named({ type: 'error', ...error }),
      named({ type: 'response.failed', response: { id: 'r', status: 'failed', error, output } }),
    ];
    expect(await relay('responses', [...failing([]), ...frames.slice(1)])).toMatchObject({
      sent: failing([]).join(''),
      original: undefined,
    });

    const denied = { type: 'function_call', call_id: 'c', name: 'deny', arguments: '{}' };
    const { sent } = await relay('responses', failing([denied]));
    expect(sent).toContain('response.failed');
    expect(sent).not.toContain('deny');
    expect((await relay('responses', [...frames, ...failing([])])).sent).toBe(frames.join(''));
  });

  test('a call that only the last event has is judged there', async () => {
    const { frames } = replyOf('responses', [call('deny', {})]);
    expect((await relay('responses', [frames[0], frames.at(-1)])).sent).not.toContain('deny');
  });
});

describe('messages', () => {
  test('signed thinking passes unchanged beside a denied call', async () => {
    const thinking = { type: 'thinking', thinking: 'Hm', signature: 'c2ln' };
    const { sent } = await relay(
      'messages',
      replyOf('messages', [{ raw: thinking }, call('deny', {})]).frames,
    );
    expect((await heardIn('messages', sent)).reply).toMatchObject({
      content: [thinking, { type: 'text', text: '<no>' }],
      stop_reason: 'end_turn',
    });
  });

  test('nothing is added to a call once it is judged', async () => {
    const late = named({
      type: 'content_block_delta',
      index: 0,
      delta: { type: 'input_json_delta', partial_json: '{"Ж":1}' },
    });
    const { frames } = replyOf('messages', [call('a', '')]);
    expect((await relay('messages', frames.toSpliced(-2, 0, late))).sent).toBe(frames.join(''));
  });

  test('a call in the first event is judged, and a refused call of the provider takes its result along', async () => {
    const content = [
      { type: 'server_tool_use', id: 's', name: 'web_fetch', input: { url: 'deny' } },
      { type: 'web_fetch_tool_result', tool_use_id: 's', content: 'deny' },
      { type: 'tool_use', id: 't', name: 'deny', input: {} },
    ];
    const message = { id: 'm', content, stop_reason: 'tool_use', usage: {} };
    const { sent, judged } = await relay('messages', [
      named({ type: 'message_start', message }),
      named({ type: 'message_stop' }),
    ]);
    expect(judged.map(({ hasRun }) => hasRun)).toEqual([true, false]);
    expect(await heardIn('messages', sent)).toMatchObject({ text: '<no><no><no>', wantsTools: false });
  });
});
