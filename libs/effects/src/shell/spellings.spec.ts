import { commandList, LISTS_CWD } from '../../../../test/support/command-lists';
import { prepareEffects, shellActions } from '..';

beforeAll(prepareEffects);

const cases = commandList('spellings');
const effectsOf = (command: string) => shellActions(command, LISTS_CWD).flatMap(({ effects }) => effects);

test.each(cases.filter(([section]) => section !== 'none'))('%s: %s', (effect, command) => {
  expect(effectsOf(command)).toContain(effect);
});

test.each(cases.filter(([section]) => section === 'none'))('%s: %s', (_, command) => {
  expect(effectsOf(command)).toEqual([]);
});
