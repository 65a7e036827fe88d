import { answerFailure, answerRuling, type HookClient, readHookEvent } from '.';

const bytes = (input: unknown) => Buffer.from(typeof input === 'string' ? input : JSON.stringify(input));
const read = (client: HookClient, input: object, project?: string): any =>
  readHookEvent(client, bytes({ tool_name: 'Bash', tool_input: {}, ...input }), project);

test.each([
  [{ tool_name: 'mcp__wiki__drop_page' }, 'wiki.drop_page'],
  [{ tool_name: 'mcp__my_wiki___drop__page' }, 'my_wiki._drop__page'],
  [
    { tool_name: 'mcp_my_wiki_drop', mcp_context: { server_name: 'my_wiki', tool_name: 'drop' } },
    'my_wiki.drop',
  ],
  [{ tool_name: 'mcp_my_wiki_drop' }, 'mcp_my_wiki_drop'],
  [{ tool_name: 'mcp__wiki__' }, 'mcp__wiki__'],
  [{ tool_name: 'MCP:drop' }, 'MCP:drop'],
])('%j is the tool %s', (input, name) => {
  expect(read('gemini', input).call.tool_name).toBe(name);
});

test("only a shell's description is left out of the call", () => {
  const tool_input = { command: 'ls', description: 'words', timeout: 5 };
  expect(read('claude-code', { tool_input }).call.arguments).toEqual({ command: 'ls', timeout: 5 });
  expect(read('claude-code', { tool_name: 'mcp__a__b', tool_input }).call.arguments).toEqual(tool_input);
});

test('a directory that the agent moved to is where the command runs, and not its own', () => {
  const moved = { cwd: '/home/dev', tool_input: { command: 'ls' } };
  const expected = { cwd: '/home/dev/app', arguments: { command: 'ls', workdir: '/home/dev' } };
  expect(read('codex', moved, '/home/dev/app').call).toMatchObject(expected);
  expect(read('cursor', { ...moved, workspace_roots: ['/home/dev/app'] }).call).toMatchObject(expected);
  expect(read('cursor', { cwd: '/b', workspace_roots: ['/a', '/b'] }).call.cwd).toBe('/b');
  expect(read('cursor', { cwd: '', workspace_roots: ['/a'] }).call).toMatchObject({
    cwd: '/a',
    arguments: {},
  });
});

test("a directory in the input does not hide the event's own", () => {
  const given = (tool_input: object) =>
    read('codex', { cwd: '/home/dev', tool_input }, '/home/dev/app').call.arguments;
  expect(given({ workdir: '' })).toEqual({ workdir: '', cwd: '/home/dev' });
  expect(given({ working_directory: 'a' })).toEqual({ working_directory: 'a', workdir: '/home/dev' });
});

describe('redacted arguments', () => {
  const ruling = (redacted: object): any => ({ allowed: true, reason: 'why', arguments: redacted });

  test('go back in the shape that the client sent', () => {
    const event = read('claude-code', { cwd: '/a/b', tool_input: { command: 'x', description: 'd' } }, '/a');
    expect(answerRuling(event, ruling({ workdir: '/a/b', command: 'y' })).body).toEqual({
      hookSpecificOutput: { hookEventName: 'PreToolUse', updatedInput: { command: 'y', description: 'd' } },
    });
  });

  test('are refused by Gemini CLI if a name changed, which its merge would keep', () => {
    const input = { tool_name: 'send', tool_input: { 'ann@example.org': 'hi' } };
    const renamed = ruling({ '[redacted:email]': 'hi' });
    expect(answerRuling(read('gemini', input), renamed).body).toMatchObject({ decision: 'deny' });
    expect(JSON.stringify(answerRuling(read('claude-code', input), renamed).body)).not.toContain('ann@');
  });
});

const shellSaid = (llmContent: string) => ({ tool_name: 'run_shell_command', tool_response: { llmContent } });

test.each<[HookClient, string, object, string | undefined]>([
  ['claude-code', 'PostToolUse', { tool_response: { stdout: 'Permission denied' } }, undefined],
  ['claude-code', 'PostToolUseFailure', { error: 'Exit code 1\nno such file' }, 'other'],
  ['claude-code', 'PostToolUseFailure', { error: 'Exit code 1\nrm: a: Permission denied' }, 'permission'],
  ['codex', 'PostToolUse', { tool_response: 'any text' }, undefined],
  ['codex', 'PostToolUse', { tool_response: { content: [], isError: true } }, 'other'],
  ['gemini', 'AfterTool', { tool_response: { error: { type: 'permission_denied' } } }, 'permission'],
  ['gemini', 'AfterTool', shellSaid('<a>\nOutput: no\nExit Code: 2\nProcess Group PGID: 7\n</a>'), 'other'],
  ['gemini', 'AfterTool', shellSaid('<a>\nOutput: hi\nProcess Group PGID: 7\n</a>'), undefined],
  ['cursor', 'postToolUse', { tool_output: '{"exitCode":0}' }, undefined],
  ['cursor', 'postToolUse', { tool_output: '{"exitCode":3}' }, 'other'],
  ['cursor', 'postToolUseFailure', { failure_type: 'timeout' }, 'transient'],
  ['cursor', 'postToolUseFailure', { failure_type: 'permission_denied' }, 'permission'],
])('%s: %s with %j has the error kind %s', (client, hook_event_name, fields, error_kind) => {
  expect(read(client, { hook_event_name, ...fields }).outcome).toEqual({
    outcome: error_kind ? 'error' : 'ok',
    error_kind,
  });
});

test('a result that ends in half a character is still read', () => {
  const event = read('codex', { hook_event_name: 'PostToolUse', tool_use_id: 'a', tool_response: '\ud83d' });
  expect(event).toMatchObject({ kind: 'after', call: { request_id: 'a' } });
});

test("Cursor is answered in its own format when it runs Claude Code's hook", () => {
  expect(read('claude-code', { hook_event_name: 'preToolUse' })).toMatchObject({ client: 'cursor' });
});

test('an unknown event is refused if it carries a call, and otherwise passed over', () => {
  const event = (input: object) => readHookEvent('cursor', bytes(input));
  expect(() => event({ hook_event_name: 'beforeShellExecution', command: 'ls' })).toThrow('hook_event_name');
  expect(event({ hook_event_name: 'sessionStart' }).kind).toBe('other');
});

test.each([
  ['{"hook_event_name":"AfterTool","tool_response":"cut o', false],
  ['{"tool_input":{"hook_event_name":"AfterTool"},"hook_event_name":"BeforeTool","a":"cut o', true],
  ['{"tool_input":{"hook_event_name":"AfterTool","a":"cut o', true],
  ['{"tool_name":"hook_event_name","AfterTool":1', true],
  ['{"hook_event_name":"BeforeTool","hook_event_name":"AfterTool"}', true],
  ['['.repeat(100_000), true],
  ['', true],
])('a failure on input %# is a refusal unless that is plainly an after-event', (text, isRefused) => {
  expect('decision' in answerFailure('gemini', bytes(text), 'why').body).toBe(isRefused);
});
