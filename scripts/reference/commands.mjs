import { createProgram } from '../../dist/apps/cli/src/program/program.js';
import { code, codes, page, table } from './markdown.mjs';

const HEADS = ['Command', 'Option', ''];

/** `told` has the options of earlier commands, so that a set which several share is spelt out once. */
function optionRows(command, name, told) {
  const help = command.createHelp();
  const options = command.options.map((option) => {
    const text = help.optionDescription(option) + (option.mandatory ? ' (required)' : '');
    return { ...option, text, key: option.flags + text };
  });
  const sharedWith = (keys) => options.filter(({ key }) => keys.has(key));
  const [model, keys] = [...told].find(([, earlier]) => sharedWith(earlier).length >= 3) ?? [];
  const shared = model ? sharedWith(keys) : [];
  told.set(name, new Set(options.map(({ key }) => key)));
  return [
    ...options.filter((option) => !shared.includes(option)).map(({ flags, text }) => ['', code(flags), text]),
    ...(model ? [['', '', `as for ${code(model)}: ${codes(shared.map(({ long }) => long))}`]] : []),
  ];
}

function rowsOf(command, told, name = command.name()) {
  const operands = command.registeredArguments.map((operand) => {
    const word = operand.name() + (operand.variadic ? '...' : '');
    return operand.required ? `<${word}>` : `[${word}]`;
  });
  return [
    [code([name, ...operands].join(' ')), '', command.description()],
    ...optionRows(command, name, told),
    ...command.commands.flatMap((child) => rowsOf(child, told, `${name} ${child.name()}`)),
  ];
}

export function commandsPage() {
  const commands = createProgram().commands.toSorted((one, other) => (one.name() < other.name() ? -1 : 1));
  const isGroup = (command) => command.commands.length > 0;
  const told = new Map();
  const singles = commands.filter((command) => !isGroup(command)).flatMap((command) => rowsOf(command, told));
  return page(
    'Commands',
    'Each follows `toolwarden`, and takes `--json` and `--help`. ' +
      '[Command line](../cli.md) says how they find the server, and what they exit with.',
    table(HEADS, singles),
    commands
      .filter(isGroup)
      .flatMap((group) => [`## ${code(group.name())}`, table(HEADS, rowsOf(group, told))]),
  );
}
