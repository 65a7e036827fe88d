import { commandList, LISTS_CWD } from '../../../test/support/command-lists';
import { bash, judging } from '../../../test/support/judging';
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

const { rules, ...settings } = parse(readFileSync('presets/coding-agent.yaml', 'utf8'));
const judge = judging(rules, settings);

test.each(commandList('ordinary-work'))('%s: %s', (section, command) => {
  const { verdict } = judge(bash(command, { cwd: LISTS_CWD, run_id: command.slice(0, 100) }));
  expect(section === 'held' ? ['pending_approval'] : ['allow', 'audit']).toContain(verdict);
});
