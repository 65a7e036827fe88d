// The tools, resources and prompts that the scenarios of the MCP conformance suite ask a server for, by the names that they use.
import { setTimeout } from 'node:timers/promises';

const text = (words) => ({ type: 'text', text: words });
const said = (words) => ({ content: [text(words)] });
const IMAGE = { type: 'image', mimeType: 'image/png', data: btoa('a picture') };
const embedded = (uri) => ({
  type: 'resource',
  resource: { uri, mimeType: 'text/plain', text: 'a document' },
});

const asking = (properties) => async (_given, call) => {
  const params = { message: 'Fill this in.', requestedSchema: { type: 'object', properties } };
  return said(JSON.stringify(await call.send({ method: 'elicitation/create', params })));
};
const inThreeSteps = (step) => async (_given, call) => {
  for (const progress of [0, 50, 100]) await step(call, progress).then(() => setTimeout(50));
  return said('done');
};
const OPTIONS = ['option1', 'option2', 'option3'];
const TITLED = OPTIONS.map((option) => ({ const: option, title: option.toUpperCase() }));

export const TOOLS = {
  test_simple_text: () => said('some text'),
  test_image_content: () => ({ content: [IMAGE] }),
  test_audio_content: () => ({ content: [{ type: 'audio', mimeType: 'audio/wav', data: btoa('a sound') }] }),
  test_embedded_resource: () => ({ content: [embedded('test://embedded-resource')] }),
  test_multiple_content_types: () => ({ content: [text('three kinds'), IMAGE, embedded('test://mixed')] }),
  test_error_handling: () => ({ ...said('it failed'), isError: true }),
  test_tool_with_logging: inThreeSteps((call, progress) => call.log('info', `at ${progress}`)),
  test_tool_with_progress: inThreeSteps(({ notify, _meta }, progress) =>
    notify({
      method: 'notifications/progress',
      params: { progressToken: _meta.progressToken, progress, total: 100 },
    }),
  ),
  async test_sampling({ prompt }, call) {
    const params = { messages: [{ role: 'user', content: text(prompt) }], maxTokens: 100 };
    return { content: [(await call.send({ method: 'sampling/createMessage', params })).content] };
  },
  test_elicitation: asking({ username: { type: 'string' }, email: { type: 'string' } }),
  test_elicitation_sep1034_defaults: asking({
    name: { type: 'string', default: 'John Doe' },
    age: { type: 'integer', default: 30 },
    score: { type: 'number', default: 95.5 },
    status: { type: 'string', enum: ['active', 'inactive', 'pending'], default: 'active' },
    verified: { type: 'boolean', default: true },
  }),
  test_elicitation_sep1330_enums: asking({
    untitledSingle: { type: 'string', enum: OPTIONS },
    titledSingle: { type: 'string', oneOf: TITLED },
    legacyEnum: { type: 'string', enum: OPTIONS, enumNames: TITLED.map(({ title }) => title) },
    untitledMulti: { type: 'array', items: { type: 'string', enum: OPTIONS } },
    titledMulti: { type: 'array', items: { anyOf: TITLED } },
  }),
  test_reconnection: () => said('done'),
  json_schema_2020_12_tool: () => said('done'),
};

export const INPUT_SCHEMAS = {
  json_schema_2020_12_tool: {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    type: 'object',
    $defs: { address: { type: 'object' } },
    properties: { address: { $ref: '#/$defs/address' } },
    additionalProperties: false,
  },
};

const PROMPTS = {
  test_simple_prompt: () => text('a prompt'),
  test_prompt_with_arguments: ({ arg1, arg2 }) => text(`${arg1} and ${arg2}`),
  test_prompt_with_embedded_resource: ({ resourceUri }) => embedded(resourceUri),
  test_prompt_with_image: () => IMAGE,
};

export const described = (name) => ({ name, description: `For the scenario that uses ${name}.` });

export const HANDLERS = {
  'prompts/list': () => ({ prompts: Object.keys(PROMPTS).map(described) }),
  'prompts/get': ({ name, arguments: given }) => ({
    messages: [{ role: 'user', content: PROMPTS[name](given) }],
  }),
  'resources/list': () => ({
    resources: ['test://static-text', 'test://static-binary'].map((uri) => ({ uri, ...described(uri) })),
  }),
  'resources/templates/list': () => ({
    resourceTemplates: [{ uriTemplate: 'test://template/{id}/data', name: 'data' }],
  }),
  'resources/read': ({ uri }) => ({
    contents: [
      uri.endsWith('binary')
        ? { uri, mimeType: IMAGE.mimeType, blob: IMAGE.data }
        : { uri, mimeType: 'text/plain', text: uri },
    ],
  }),
  'resources/subscribe': () => ({}),
  'resources/unsubscribe': () => ({}),
  'completion/complete': () => ({ completion: { values: [] } }),
};
