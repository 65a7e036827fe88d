import { newActionSchema } from '@toolwarden/contracts';
import fc from 'fast-check';
import { checkDeclaration, compileArgumentCheck, fillTemplate } from '.';

const input_schema = { type: 'object', properties: { a: {}, b: {} } };
const declare = (request: object, schema: object = input_schema) =>
  newActionSchema.parse({
    name: 'x',
    request: { url: 'https://api.example/v1', ...request },
    input_schema: schema,
  });
const fill = (request: object, given: any) => fillTemplate(declare(request).request, given);

const awkward = fc.string({
  unit: fc.constantFrom(...'a./\\?#&=%2eE;:@ "\'{}$+é\r\n', '{{b}}', '$&', '..'),
  maxLength: 8,
});

test('an argument fills its own place and nothing else, or is refused', () => {
  const request = {
    url: 'https://api.example/v1/{{a}}/end?q={{a}}&z=1',
    query: { r: '{{a}}' },
    body: { whole: '{{a}}', part: '<{{a}}>' },
  };
  let filled = 0;
  fc.assert(
    fc.property(awkward, (a) => {
      let sent;
      try {
        sent = fill(request, { a, b: 'other' });
      } catch (error: any) {
        return void expect(error.message).toMatch(/^arguments.a: goes in the path/);
      }
      filled++;
      const { origin, pathname, searchParams, hash } = sent.url;
      expect([origin, hash, pathname.split('/').map(decodeURIComponent)]).toEqual([
        'https://api.example',
        '',
        ['', 'v1', a, 'end'],
      ]);
      expect([...searchParams]).toEqual([
        ['q', a],
        ['z', '1'],
        ['r', a],
      ]);
      expect(JSON.parse(sent.body as string)).toEqual({ whole: a, part: `<${a}>` });
    }),
    { seed: 6, numRuns: 2_000 },
  );
  expect(filled).toBeGreaterThan(1_000);
});

test.each([
  { a: '', b: '' },
  { a: '.', b: '.' },
  { a: 'x/..', b: '/y' },
  { a: '%2e', b: '%2E' },
  { a: '..', b: ';x' },
])('%j cannot climb out of its segment', (given) => {
  expect(() => fill({ url: 'https://api.example/v1/{{a}}{{b}}' }, given)).toThrow('goes in the path');
});

test.each(['x\r\nX-Admin: 1', 'é', { nested: 1 }])('%j is refused in a header', (a) => {
  expect(() => fill({ headers: { 'X-Note': 'by {{a}}' } }, { a })).toThrow(/^arguments.a: /);
});

test('a whole placeholder keeps its type, and is left out with its argument', () => {
  const request = {
    query: { b: '{{b}}' },
    headers: { 'X-B': '{{b}}' },
    body: { a: '{{a}}', b: '{{b}}', list: ['{{b}}', 1] },
  };
  const { url, headers, body } = fill(request, { a: { n: [1, null] } });
  expect([url.search, headers, body]).toEqual([
    '',
    { 'content-type': 'application/json' },
    '{"a":{"n":[1,null]},"list":[1]}',
  ]);
  expect(() => fill({ body: 'for {{b}}' }, {})).toThrow('arguments.b: is required');
});

test.each([
  [{ url: 'https://{{a}}.example/' }, input_schema, 'must have a fixed host'],
  [{ url: 'https://api.example{{a}}' }, input_schema, /fixed host|URL/],
  [{ body: '{{c}}' }, input_schema, 'uses {{c}}, which input_schema does not declare'],
  [{ headers: { Authorization: 'Bearer abc' } }, input_schema, 'seems to hold a secret'],
  [{ headers: { 'Idempotency-Key': '{{a}}' } }, input_schema, 'is set by Toolwarden itself'],
  [{}, { type: 'object', requierd: ['a'] }, 'unknown keyword'],
  [{}, { type: 'object', $async: true }, '$async'],
  [
    {},
    { type: 'object', properties: { a: { $ref: 'https://schemas.example/a' } } },
    "can't resolve reference",
  ],
  [{}, { type: 'object', properties: { operation_id: {} } }, 'uses itself'],
])('declaring %j with %j is refused', (request, schema, message) => {
  expect(() => checkDeclaration(declare(request, schema))).toThrow(message);
});

test('patterns and formats are checked, each by its own, even one that would backtrack for ever', () => {
  const properties = {
    a: { type: 'string', pattern: '^(a+)+$' },
    b: { type: 'string', pattern: '^b$' },
    at: { type: 'string', format: 'date' },
  };
  const check = compileArgumentCheck({ type: 'object', properties });
  expect(() => check({ a: 'aa', b: 'b', at: '2026-01-31' })).not.toThrow();
  expect(() => check({ a: `${'a'.repeat(200)}!` })).toThrow('arguments.a: must match pattern');
  expect(() => check({ b: 'b\n' })).toThrow('arguments.b: must match pattern');
  expect(() => check({ at: 'soon' })).toThrow('arguments.at: must match format');
});

test('uniqueItems and the format url hold on inputs that would take Ajv minutes', () => {
  const check = compileArgumentCheck({
    type: 'object',
    properties: { list: { uniqueItems: true }, url: { format: 'url' } },
  });
  const list = Array.from({ length: 100_000 }, (_, n) => ({ n }));
  expect(() => check({ list, url: 'https://docs.example/a' })).not.toThrow();
  expect(() =>
    check({
      list: [
        { a: 1, b: 2 },
        { b: 2, a: 1 },
      ],
    }),
  ).toThrow('arguments.list: must not have duplicate items');
  expect(() => check({ url: `http://${':'.repeat(1_000_000)}` })).toThrow('arguments.url: must match format');
});
