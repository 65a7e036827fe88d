import { parse } from 'jsonc-parser';
import { withHooks, withoutHooks } from './settings-text';

const ours = { hooks: [{ type: 'command', command: 'ours' }] };
const theirs = '{ "matcher": "Bash", "hooks": [{ "command": "theirs" }] }';
const add = (text: string) => withHooks(text, { entries: { Before: ours, After: ours }, required: {} });
const takeOut = (text: string) => withoutHooks(text, (command) => command === 'ours');

test.each([
  '{}',
  '{}\n',
  '{"a":1}',
  '{\n  "a": [1,\n 2]\n}\n',
  '{\r\n\t"a": 1 // why\r\n\t// more\r\n}\r\n',
  '// head\n{\n    "a": 1, /* why */\n}\n// tail',
  '{\n  // nothing yet\n}\n',
  '{ /* nothing yet */ }',
  `{"hooks":{"Before":[${theirs}]},"z":0}`,
  `{\n  "hooks": {\n    "Before": [\n      ${theirs}, // mine\n    ],\n    "Stop": []\n  }\n}`,
  '{\n  "hooks": {\n    "After": [\n      // none for now\n    ]\n  }\n}',
])('%j keeps all that it had, and comes back to the byte', (text) => {
  const [had, errors] = [parse(text), []];
  const added = add(text);
  expect(parse(added, errors, { allowTrailingComma: true })).toEqual({
    ...had,
    hooks: { ...had.hooks, Before: [...(had.hooks?.Before ?? []), ours], After: [ours] },
  });
  expect(errors).toEqual([]);
  expect(takeOut(added)).toBe(text);
});

test.each(['  ', '    ', '\t'])('an indent of %j and CRLF are followed', (indent) => {
  const written = (value: object) => JSON.stringify(value, null, indent).replaceAll('\n', '\r\n');
  expect(add(written({ hooks: { Before: [{ a: 1 }] } }))).toBe(
    written({ hooks: { Before: [{ a: 1 }, ours], After: [ours] } }),
  );
});

test.each([
  ['[{"hooks":[{"command":"ours"},{"command":"b"}]}]', '[{"hooks":[{"command":"b"}]}]'],
  ['[{"matcher":"*","hooks":[{"command":"ours"}]},{"command":"b"}]', '[{"command":"b"}]'],
  ['[ // why\n{"command":"ours"}, {"command":"b"}]', '[ // why\n {"command":"b"}]'],
  ['[{"command":"b"}, // why\n{"command":"ours"}]', '[{"command":"b"} // why\n]'],
])('of %j, which someone else wrote, only our hook goes', (list, rest) => {
  expect(takeOut(`{"hooks":{"Before":${list}}}`)).toBe(`{"hooks":{"Before":${rest}}}`);
});

test.each([
  ['{"a": 1 "b": 2}', 'comma expected'],
  ['[]', 'must hold a JSON object'],
  ['{"hooks": []}', 'hooks: must be an object'],
  ['{"hooks": {"Before": {}}}', 'hooks.Before: must be a list'],
  ['{"hooks": {}, "hooks": {}}', 'duplicate key'],
  ['{"hooks": {"Before": [], "Before": []}}', 'duplicate key'],
])('%s is refused', (text, message) => {
  expect(() => add(text)).toThrow(message);
});
