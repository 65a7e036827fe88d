import { matchesEverything } from '../paths/globs';
import { baseName } from '../paths/resolve';
import type { Invocation } from '../shell/invocation';
import { isSecretName } from '../shell/parameters';
import { type Content, SOME_NAME, taintOf } from '../shell/unknowns';
import { runInline } from './interpreters';
import { type Options, wordsOf } from './options';
import { allOf, program, type Program, type Programs } from './program';
import { patterns } from './subcommands';

function readAll(command: Invocation, files: readonly string[]): Content {
  const contents = (files.length > 0 ? files : ['-']).map((file) => command.read(file));
  return { ...command.unknowns.concatenate(contents), isStored: false };
}

/** Reads its operands. `outputs` are options that name a file to write. */
function reader(valued = '', outputs = ''): Program {
  const outputFlags = wordsOf(outputs);
  return program({ valued: `${valued} ${outputs}` }, (command, options) => {
    const content = taintOf(readAll(command, options.operands));
    for (const file of options.values(...outputFlags)) command.write(file, content);
  });
}

/** Passes on some of the lines that it is given, so a list of paths stays one. */
function passOn(command: Invocation, content: Content, narrows: boolean): void {
  const { candidates } = command.unknowns.itemOf(content.text === undefined ? content : taintOf(content));
  command.context.analysis.spend(candidates?.length ?? 0);
  const narrow = (path: string) =>
    narrows && matchesEverything(baseName(path))
      ? path.slice(0, path.lastIndexOf('/') + 1) + SOME_NAME
      : path;
  command.output = { ...taintOf(content), candidates: candidates?.map(narrow) };
}

const filter = (valued: string, narrows: boolean): Program =>
  program({ valued }, (command, options) => {
    const content = readAll(command, options.operands);
    passOn(command, content, narrows);
    if (command.name === 'uniq' && options.operands[1]) command.write(options.operands[1]);
    if (command.name === 'sort') for (const file of options.values('-o', '--output')) command.write(file);
  });

/** The script is the first operand, unless an option gives it. */
function scriptsAndFiles(options: Options): [string[], string[]] {
  const isGiven = options.has('-e', '-f', '--regexp', '--expression', '--file', '--files');
  const { operands } = options;
  return isGiven
    ? [options.values('-e', '--expression'), operands]
    : [operands.slice(0, 1), operands.slice(1)];
}

const GREP = `-e -f -m -A -B -C -d -D --regexp --file --max-count --after-context --before-context --context --include
  --exclude --exclude-dir`;

const search = (valued: string): Program =>
  program({ valued }, (command, options) => {
    const [, files] = scriptsAndFiles(options);
    for (const file of options.values('-f', '--file')) command.read(file);
    for (const name of options.values('--include', '-g', '--glob')) if (name[0] !== '!') command.read(name);
    for (const line of options.values('--pre')) command.runCode({ text: line });
    if (!options.has('-l', '-L', '--files-with-matches', '--files-without-match', '--files')) {
      return passOn(command, readAll(command, files), !options.has('-v', '--invert-match'));
    }
    const roots = (files.length > 0 ? files : ['.']).flatMap((file) => command.unknowns.candidatesOf(file));
    command.output = { candidates: roots.map((root) => `${root.replace(/\*\*\/\*$/, '')}/**/${SOME_NAME}`) };
  });

const SED_RUNS =
  /(?:^|[;\n{])(?:\/[^/]{0,64}\/)?[\d$,\s]{0,16}e(?:\s|$)|[/|#][gIp\d]{0,4}e[gIp\d]{0,4}\s{0,4}$/;
const SED_WRITES = /(?:^|[;\n{/])[\d$,gI\s]{0,16}[wW] +([^\s;|]*[^\s;|/#])$|^[\d$,]{0,16}[wW](\/\S+)$/;

export const TEXT_TOOLS: Programs = {
  cat: program({}, (command, options) => {
    const content = readAll(command, options.operands);
    if (command.unknowns.taintIn(content.text ?? '').isSecret) command.add('read_secret');
    command.output = options.flags.length === 0 ? content : taintOf(content);
  }),
  'less more bat batcat nl tac rev strings od hexdump xxd zcat zless bzcat xzcat pv pr fold fmt expand column':
    reader(),
  'diff sdiff cmp comm join paste split csplit view envsubst age': reader(),
  gpg: allOf(
    reader('', '-o --output'),
    patterns({}, { '--export-secret-keys|--export-secret-subkeys !--export': 'read_secret' }),
  ),
  'base64 base32 basenc uuencode iconv': reader('-w --wrap', '-o --output'),
  cut: reader('-d -f -c -b --delimiter --fields'),
  'head tail': filter('-n -c --lines --bytes', true),
  'sort uniq shuf': filter('-k -t -o -S -T --key --output', false),
  tr: (command, args) => {
    if (args.every((word) => /^(?:\\[n0]|\\000|\s)$/.test(word))) passOn(command, command.read('-'), false);
  },
  'grep egrep fgrep zgrep ggrep': search(GREP),
  'rg ag ack': search(`${GREP} -g -t -T -j -r --glob --iglob --type --type-not --replace --pre`),
  'jq yq': program({ valued: '-f --from-file --arg --argjson --indent' }, (command, options) => {
    const [filterText = '', ...files] = options.operands;
    if (
      /^\s*(?:env|\$ENV)\s*$/.test(filterText) ||
      isSecretName(/(?:^env|\$ENV)\.(\w+)/.exec(filterText)?.[1] ?? '')
    )
      command.add('read_secret');
    for (const file of files) command.read(file);
    if (command.name === 'yq' && options.has('-i', '--inplace'))
      for (const file of files) command.write(file);
  }),
  'sed gsed': program({ valued: '-e -f -l --expression --file', attached: '-i' }, (command, options) => {
    // BSD's `-i` takes its suffix as a word of its own.
    if (options.operands[0] === '') options.operands.shift();
    const [scripts, files] = scriptsAndFiles(options);
    for (const text of scripts) {
      if (SED_RUNS.test(text)) runInline(command, { text });
      const target = SED_WRITES.exec(text.slice(-300))?.slice(1).find(Boolean);
      if (target) command.write(target);
    }
    const access = options.has('-i', '-I', '--in-place') ? 'write' : 'read';
    for (const file of files) command[access](file);
  }),
  'vi vim nvim nano emacs ed ex dos2unix unix2dos': program({ valued: '-c -u --cmd' }, (command, options) => {
    for (const text of options.values('-c', '--cmd')) runInline(command, { text });
    for (const file of options.operands.filter((word) => word[0] !== '+')) {
      command.read(file);
      command.write(file);
    }
  }),
  patch: program({ valued: '-i -d -p -o --input --directory --strip --output' }, (command, options) => {
    if (options.isOn('--dry-run')) return;
    command.enter(options.value('-d', '--directory'));
    command.write(options.value('-o', '--output') ?? options.operands[0] ?? '.');
  }),
};
