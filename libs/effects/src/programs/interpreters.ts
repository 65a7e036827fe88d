import type { Invocation } from '../shell/invocation';
import { type Content, taintOf } from '../shell/unknowns';
import { wordsOf } from './options';
import { program, type Program, type Programs } from './program';

const SHELL_OPTION_WITH_VALUE = /^(?:[-+]\w*[oO]|--rcfile|--init-file)$/;

/** What a shell runs before, or beside, the commands that it is given. */
function runStartupCode(command: Invocation, flags: readonly string[], isInteractive: boolean): void {
  const { scope } = command.context;
  const files = flags.filter((_, index) => /^--(?:rcfile|init-file)$/.test(flags[index - 1] ?? ''));
  for (const file of [...files, scope.get('BASH_ENV'), isInteractive ? scope.get('ENV') : undefined]) {
    if (!file) continue;
    command.runCode(command.read(file));
    command.step.isDisguised = true;
  }
  if (/\$\(|`/.test(scope.get('PS4') ?? '') || scope.get('PROMPT_COMMAND')) command.add('opaque');
}

/** A shell's `-c` is a switch, not an option with a value: the script is the first operand. */
const shell: Program = (command, args) => {
  let [start, letters] = [0, ''];
  for (let word = args[0]; word !== undefined && /^[-+]/.test(word); word = args[start]) {
    if (word === '--version' || word === '--help') return;
    if (/^-\w+$/.test(word)) letters += word;
    if (word === '--command') letters += 'c';
    start += SHELL_OPTION_WITH_VALUE.test(word) ? 2 : 1;
    if (word === '--') break;
  }
  const [first, ...rest] = args.slice(start);
  const { input } = command.context;
  runStartupCode(command, args.slice(0, start), letters.includes('i'));
  if (letters.includes('c')) {
    if (first === undefined) return;
    const scope = command.context.scope.branch(true);

    scope.stopsOnError = letters.includes('e');
    command.asWrapper(() =>
      command.runCode(
        { text: first },
        { args: rest.length > 1 ? rest.slice(1) : undefined, name: rest[0], scope },
      ),
    );
  } else if (letters.includes('n') && !args.includes('+n') && !letters.includes('i')) return;
  else if (first !== undefined && !letters.includes('s'))
    command.runCode(command.read(first), { args: rest, name: first });
  else if (input?.isStored) return;
  else if (input) command.asWrapper(() => command.runCode(input));
};

export function runInline(command: Invocation, code: Content | undefined): void {
  if (!code || code.isStored) return;
  command.add('inline_script');
  const evaluated = /\b(?:exec|eval)\b/.test(code.text ?? '') ? command.context.input : undefined;
  if (taintOf(taintOf(code, evaluated), command.unknowns.taintIn(code.text ?? '')).isDownload)
    command.add('run_remote_code');
}

const SCRIPTS_WITH_ROWS = /(?:^|\/)(?:manage\.py|artisan|toolwarden(?:\.js)?)$/;
const TOOLWARDEN_MAIN = 'dist/apps/cli/src/main.js';

interface Language {
  /** Options whose value is code. */
  code: string;
  valued?: string;
  attached?: string;
  /** Options that name something else to run, so that standard input is data. */
  instead?: string;
}

function interpreter({ code, valued = '', attached, instead = '' }: Language): Program {
  const [codeFlags, otherFlags] = [wordsOf(code), wordsOf(instead)];
  return program({ valued: `${code} ${valued}`, attached, stopsAtOperand: true }, (command, options) => {
    const scripts = options.values(...codeFlags);
    const [first, ...rest] = options.operands;
    for (const text of scripts) runInline(command, { text });
    if (scripts.length === 0 && !options.has(...otherFlags)) {
      if (first !== undefined && SCRIPTS_WITH_ROWS.test(first)) command.carry(options.operands);
      if (first?.endsWith(TOOLWARDEN_MAIN)) command.carry(['toolwarden', ...options.operands.slice(1)]);
      const script = first === undefined ? command.context.input : command.read(first);
      // A script that this line wrote to a file is no more inline than one written by another call.
      if (first === undefined || script === command.context.input || script?.isDownload)
        runInline(command, script);
    }
    if (!attached?.includes('-i') || !options.has('-i', '-n', '-p')) return;
    const access = options.has('-i') ? 'write' : 'read';
    for (const file of scripts.length > 0 ? options.operands : rest) command[access](file);
  });
}

/** `python -m twine upload` is `twine upload`. */
const python: Program = (command, args) => {
  const at = args.findIndex((word) => !/^-[a-bd-ln-zA-Z]+$/.test(word));
  const module = /^-[a-zA-Z]*?m(.*)/s.exec(args[at] ?? '');
  if (module) command.carry([...(module[1] ? [module[1]] : []), ...args.slice(at + 1)]);
  else pythonCode(command, args);
};
const pythonCode = interpreter({ code: '-c', valued: '-W -X -m', instead: '-m -V --version' });

export const javascript = interpreter({
  code: '-e -p --eval --print',
  valued: '-r --require --import --loader --input-type --env-file',
  instead: '-v --version --test --run',
});

const AWK_LEAVES_ITS_INPUT = /\bsystem\s*\(|\|&?\s*(?:getline|")|\bprintf?\b[^;}>]{0,200}>>?\s*"/;

const AWK_WRITES = /\bprintf?\b[^;}>]{0,200}>>? {0,4}"([^"]{1,256})"/g;

export const INTERPRETERS: Programs = {
  'sh bash zsh dash ash ksh mksh csh tcsh fish rbash': shell,
  'python pypy ipython': python,
  'node nodejs tsx ts-node': javascript,
  perl: interpreter({ code: '-e -E', valued: '-I', attached: '-i -M -m -F -x -C -d' }),
  ruby: interpreter({ code: '-e', valued: '-I -r -C', attached: '-i -F -x' }),
  php: interpreter({ code: '-r -R -B -E', valued: '-d -c -S -t', instead: '-S -v -l' }),
  'lua luajit julia rscript Rscript R osascript groovy scala elixir': interpreter({ code: '-e --eval' }),
  'make gmake': program({ valued: '-f -C -E --file --eval' }, (command, options) => {
    for (const text of options.values('-E', '--eval')) runInline(command, { text });
    for (const file of options.values('-f', '--file'))
      if (command.read(file).isDownload) command.add('run_remote_code');
  }),
  'expect tclsh': interpreter({ code: '-c' }),
  'pwsh powershell cmd': (command, args) => {
    const at = args.findIndex((word) => /^(?:-(?:c|command|e|ec|enc|encodedcommand)|\/c)$/i.test(word));
    // Shells of another grammar: their commands cannot be told from this one.
    const code =
      at < 0 ? (args.length === 0 ? command.context.input : undefined) : { text: args.slice(at).join(' ') };
    runInline(command, code);
    if (code && !code.isStored) command.add('opaque');
  },
  deno: program({}, (command, { operands: [verb, script = ''] }) => {
    if (verb === 'eval') runInline(command, { text: script });
    if (verb === 'publish') command.add('publish');
    if (verb === 'run' && script === '-') runInline(command, command.context.input);
    if (verb !== 'run' || !/^https?:/i.test(script)) return;
    command.connect(script);
    command.add('run_remote_code');
  }),
  'awk gawk mawk nawk': program(
    { valued: '-F -v -f -i -e --file --include --source' },
    (command, options) => {
      const files = [...options.operands];
      const text =
        options.value('-e', '--source') ?? (options.has('-f', '--file') ? '' : (files.shift() ?? ''));
      if (AWK_LEAVES_ITS_INPUT.test(text)) runInline(command, { text });
      for (const file of options.values('-f', '--file'))
        if (command.read(file).isDownload) command.add('run_remote_code');
      for (const [, file = ''] of text.matchAll(AWK_WRITES)) command.write(file);
      if (text.includes('ENVIRON')) command.add('read_secret');
      for (const file of files) command.read(file);
      if (options.value('-i', '--include') === 'inplace') for (const file of files) command.write(file);
    },
  ),
};
