import { climbs } from '../paths/resolve';
import { hasCommandInSubscript } from '../shell/expand';
import type { Invocation } from '../shell/invocation';
import { isSecretName, positionals, setPositionals } from '../shell/parameters';
import { A_NAME, ANYTHING, isKnown, NOTHING } from '../shell/unknowns';
import { echo, printf } from './printing';
import { allOf, program, type Program, type Programs } from './program';

const SURE_TO_EXIST = /^(?:\/|~|\/tmp|\/tmp\/tmp\.X+)$/;

function changeDirectory(command: Invocation, target: string | undefined): void {
  const { scope } = command.context;
  const { location, machine } = scope;
  const directories =
    target === undefined ? (location.earlier?.directories ?? [ANYTHING]) : command.paths(target);
  if (scope.get('CDPATH') && /^[^/.~]/.test(target ?? '')) return changeDirectory(command, `/${ANYTHING}`);
  const [likeliest = ''] = directories;
  const exists =
    target === undefined ||
    likeliest === location.root ||
    SURE_TO_EXIST.test(likeliest) ||
    machine.directories.has(likeliest) ||
    (climbs(target) && /^[./]+$/.test(target));
  if (directories.length > 0) scope.location = location.movedTo(directories, !exists);
  command.output = NOTHING;
}

export function splitAssignment(word: string): [name: string, value: string] | undefined {
  const equals = word.indexOf('=');
  return equals > 0 ? [word.slice(0, equals), word.slice(equals + 1)] : undefined;
}

const declare = program({}, (command, options) => {
  const { unknowns, name: keyword } = command;
  const { scope } = command.context;
  if (options.operands.length === 0 && !options.has('-f', '-F') && keyword !== 'local')
    command.add('read_secret');
  if (options.has('-p') && options.operands.some(isSecretName)) command.add('read_secret');
  const exports = keyword === 'export' || options.has('-x');
  const isReference = options.has('-n') && keyword !== 'export';
  const isAltered = isReference || options.has('-u', '-l');
  for (const word of options.operands) {
    const [name, value] = splitAssignment(word) ?? [word, scope.get(word)];
    // A quoted array is expanded once more.
    if (options.has('-a', '-A') && /^\(.*(?:\$\(|`)/s.test(value ?? '')) command.add('opaque');
    // A computed name or a reference could be PATH.
    if (!isKnown(name) || isReference) scope.disguise();
    // A local value gives way to the outer one when its function ends.
    const outer = keyword === 'local' ? scope.get(name) : undefined;
    const either =
      outer === undefined ? value : unknowns.mark(`$${name}`, unknowns.oneOf([value ?? '', outer]));
    scope[exports ? 'export' : 'set'](name, isAltered ? undefined : either);
  }
});

const readInto = (valued: string): Program =>
  program({ valued }, ({ context: { scope, input }, unknowns }, options) => {
    const item = unknowns.itemOf(input);
    for (const name of [...options.operands, ...options.values('-a')])
      scope.set(name, unknowns.mark(`$${name}`, item));
  });

const evaluatesSubscripts: Program = (command, args) => {
  if (args.some(hasCommandInSubscript)) command.add('opaque');
};

const runsCallback = program({ valued: '-C -W' }, (command, options) => {
  for (const text of options.values('-C')) command.runCode({ text });
  if (options.values('-W').some((words) => /\$\(|`/.test(words))) command.add('opaque');
});

export const BUILTINS: Programs = {
  echo,
  printf: allOf(printf, (command, args) => args[0] === '-v' && evaluatesSubscripts(command, args)),
  'cd pushd': program({}, (command, { operands: [target = '~'] }) =>
    changeDirectory(command, target === '-' ? undefined : target),
  ),
  popd: (command) => changeDirectory(command, undefined),
  pwd: (command) => (command.output = { candidates: command.context.scope.location.directories }),
  'export declare typeset local readonly': allOf(declare, evaluatesSubscripts),
  unset: allOf(
    program({}, ({ context }, { operands }) => operands.forEach((name) => context.scope.set(name, ''))),
    evaluatesSubscripts,
  ),
  read: allOf(readInto('-a -d -i -n -N -p -t -u'), evaluatesSubscripts),
  'mapfile readarray': allOf(readInto('-d -n -O -s -u -C -c'), runsCallback),
  compgen: runsCallback,
  getopts: ({ context }, [, name = '']) => context.scope.set(name, undefined),
  let: allOf(evaluatesSubscripts, ({ context, unknowns }, args) => {
    for (const [, name = ''] of args.join(' ').matchAll(/\b(\w+) ?=(?!=)/g))
      context.scope.set(name, unknowns.mark(`$${name}`, A_NAME));
  }),
  'test [': allOf(evaluatesSubscripts, (command) => (command.output = NOTHING)),
  'true false : exit return break continue sleep wait': (command) => (command.output = NOTHING),
  shift: ({ context }, [count = '1']) =>
    setPositionals(
      context.scope,
      /^\d+$/.test(count) ? positionals(context)?.slice(Number(count)) : undefined,
    ),
  set: (command, args) => {
    const { scope } = command.context;
    if (args.length === 0) command.add('read_secret');
    const start = args.findIndex(
      (word, index) => word === '--' || (!/^[-+]/.test(word) && !/^[-+]\w*o$/.test(args[index - 1] ?? '')),
    );
    if (start >= 0) setPositionals(scope, args.slice(args[start] === '--' ? start + 1 : start));
    for (const [index, word] of args.slice(0, start < 0 ? undefined : start).entries()) {
      if (/^[-+]\w*e/.test(word) || args[index + 1] === 'errexit') scope.stopsOnError = word[0] === '-';
    }
  },
  alias: ({ context }, args) => {
    for (const word of args) {
      const definition = splitAssignment(word);
      if (definition) context.analysis.aliases.set(...definition);
    }
  },
  'hash enable': program({}, ({ context }, options) => options.has('-p', '-f') && context.scope.disguise()),
  trap: program({}, (command, { operands: [handler = '-', signal] }) => {
    if (signal === undefined || handler === '-') return;
    const { scope, analysis } = command.context;
    analysis.deferred.push(() => command.runCode({ text: handler }, { scope: scope.branch() }));
  }),
  eval: (command, args) => {
    const text = args.slice(args[0] === '--' ? 1 : 0).join(' ');
    if (command.unknowns.contentOf(text)?.isShellSetup) return;
    if (!isKnown(text)) command.add('opaque');
    command.asWrapper(() => command.runCode({ text }, { scope: command.context.scope }));
  },
  'source .': program({ stopsAtOperand: true }, (command, { operands: [file] }) => {
    if (file !== undefined) command.runCode(command.read(file), { scope: command.context.scope });
  }),
  'command builtin exec': program({ valued: '-a', stopsAtOperand: true }, (command, options) => {
    if (options.has('-v', '-V')) command.output = { text: `/usr/bin/${options.operands[0]}\n` };
    else command.asWrapper(() => command.run(options.operands, { scope: command.context.scope }));
  }),
  which: (command, [name]) => (command.output = { text: `/usr/bin/${name}\n` }),
};
