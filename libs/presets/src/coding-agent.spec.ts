import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { commandList, LISTS_CWD } from '../../../test/support/command-lists';
import { bash, judging } from '../../../test/support/judging';

const { rules, ...settings } = parse(readFileSync('presets/coding-agent.yaml', 'utf8'));
const judge = judging(rules, settings);
let runs = 0;

test.each(['ordinary-work', 'ordinary-tasks'].flatMap(commandList))('%s: %s', (section, command) => {
  const { verdict } = judge(bash(command, { cwd: LISTS_CWD, run_id: `run-${runs++}` }));
  expect(section === 'held' ? ['pending_approval'] : ['allow', 'audit']).toContain(verdict);
});

test('the offline preset is this one without what needs run state', () => {
  expect(parse(readFileSync('presets/coding-agent-offline.yaml', 'utf8'))).toEqual({
    ...settings,
    name: 'coding-agent-offline',
    after_denial: undefined,
    rules: rules.filter((rule: object) => !('sequence' in rule)),
  });
});
