import { matchesEverything } from '../paths/globs';
import { remoteIn } from '../shell/destinations';
import type { Invocation } from '../shell/invocation';
import { A_NAME, MARK_START, SOME_NAME } from '../shell/unknowns';
import { splitAssignment } from './builtins';
import { wordsOf } from './options';
import { allOf, byName, program, type Program, type Programs } from './program';
import { patterns } from './subcommands';

const COMMAND_VARIABLES = wordsOf(`GIT_SSH_COMMAND GIT_SSH GIT_EXTERNAL_DIFF GIT_PAGER PAGER GIT_EDITOR EDITOR
  GIT_SEQUENCE_EDITOR GIT_ASKPASS`);
const COMMAND_SETTING =
  /^(?:core\.(?:sshCommand|pager|editor|fsmonitor|askPass)|diff\.external|sequence\.editor)$/i;
const HOOK_SWITCHES = { HUSKY: /^0$/, HUSKY_SKIP_HOOKS: /./, LEFTHOOK: /^(?:0|false)$/, SKIP: /./ };
const WHOLE_TREE = /^(?::\/|:\(top\)|:[!^].*)$/;

function runSetting(command: Invocation, line: string | undefined): void {
  if (line !== undefined && !/^(?:cat|true|false|less|:|)$/.test(line)) command.runCode({ text: line });
}

function judgeSetting(command: Invocation, name: string, value: string | undefined): void {
  if (value === undefined) return;
  if (/^core\.hooksPath$/i.test(name)) command.add('bypass_protection');
  if (/^https?\.proxy$/i.test(name) && value !== '') command.connect(value);
  if (COMMAND_SETTING.test(name)) runSetting(command, value);
  if (/^alias\./i.test(name)) runSetting(command, value.startsWith('!') ? value.slice(1) : `git ${value}`);
}

/** A remote's name says nothing of its host; only an address in the command does. */
const reaches = (valued: string): Program =>
  program({ valued: `${valued} --repo --upload-pack --receive-pack --exec` }, (command, options) => {
    const remote = remoteIn(options.value('--repo') ?? options.operands[0] ?? '');
    if (remote) command.connect(remote);
    for (const line of options.values('--upload-pack', '--receive-pack')) runSetting(command, line);
  });

const discardsTree = (valued: string, spares?: string): Program =>
  program({ valued }, (command, options) => {
    const { directories, root } = command.context.scope.location;
    const isWhole = (word: string) =>
      WHOLE_TREE.test(word) ||
      matchesEverything(word.replace(/^\.\//, '')) ||
      command.paths(word).some((path) => directories.includes(path) || `${root}/`.startsWith(`${path}/`));
    const keepsFiles = spares && options.has(...wordsOf(spares)) && !options.has('-W', '--worktree');
    if (!keepsFiles && options.operands.some(isWhole)) command.add('destroy');
  });

const skipsHooks: Program = (command) => {
  const { scope } = command.context;
  if (Object.entries(HOOK_SWITCHES).some(([name, off]) => off.test(scope.get(name) ?? '')))
    command.add('bypass_protection');
};

const CLONE = '-b -o -c -j --branch --origin --depth --config --reference --filter --jobs';
const PUSH = '-o --push-option';

const VERBS: Programs = {
  push: allOf(
    reaches(PUSH),
    patterns(
      { valued: PUSH, dryRun: '-n --dry-run' },
      {
        '': (command) => (command.step.hosts ? command.add('publish', 'send_data') : command.add('publish')),
        '…': skipsHooks,
        '-f|--force|--force-with-lease|--mirror|--no-verify': 'bypass_protection',
        '… +*': 'bypass_protection',
        '-d|--delete|--prune': 'destroy',
        '… :*|+:*': 'destroy',
      },
    ),
  ),
  commit: patterns(
    {
      valued: '-m -F -C -c -t --message --file --author --date --fixup --trailer',
      attached: '-u -S',
      dryRun: '--dry-run',
    },
    { '': skipsHooks, '-n|--no-verify': 'bypass_protection' },
  ),
  'merge am cherry-pick': patterns({ valued: '-m -F -X -s' }, { '--no-verify': 'bypass_protection' }),
  rebase: program({ valued: '-x --exec' }, (command, options) => {
    if (options.has('--no-verify')) command.add('bypass_protection');
    for (const line of options.values('-x', '--exec')) runSetting(command, line);
  }),
  reset: patterns({}, { '--hard': 'destroy' }),
  clean: patterns({ valued: '-e --exclude', dryRun: '-n --dry-run' }, { '': 'destroy' }),
  checkout: allOf(discardsTree('-b -B --orphan'), patterns({ valued: '-b -B' }, { '-f|--force': 'destroy' })),
  switch: patterns({ valued: '-c -C' }, { '-f|--force|--discard-changes': 'destroy' }),
  restore: discardsTree('-s --source', '-S --staged'),
  rm: discardsTree('', '--cached -n --dry-run'),
  stash: patterns({ valued: '-m --message' }, { 'clear|drop': 'destroy' }),
  reflog: patterns({ dryRun: '-n --dry-run' }, { expire: 'destroy' }),
  'read-tree': patterns({}, { '--reset -u': 'destroy' }),
  'checkout-index': patterns({}, { '-a|--all -f|--force': 'destroy' }),
  'send-email send-pack': patterns({ dryRun: '--dry-run' }, { '': ['publish', 'send_data'] }),
  'subtree lfs svn': patterns({ valued: '-P --prefix', dryRun: '--dry-run' }, { 'push|dcommit': 'publish' }),
  credential: patterns({}, { fill: 'read_secret' }),
  'fetch pull ls-remote': reaches('--depth -j'),
  clone: allOf(
    reaches(CLONE),
    program({ valued: CLONE }, (command, { operands }) => command.write(operands[1] ?? '.')),
  ),
  submodule: patterns(
    { stopsAtOperand: true },
    {
      add: reaches('-b --name'),
      foreach: (command, args) =>
        runSetting(command, args.filter((word) => word !== '--recursive').join(' ')),
    },
  ),
  bisect: patterns({ stopsAtOperand: true }, { run: (command, args) => command.run(args) }),
  config: program({ valued: '-f --file' }, (command, options) => {
    const [name = '', value] = options.operands.slice(
      /^(?:set|unset)$/.test(options.operands[0] ?? '') ? 1 : 0,
    );
    if (/^(?:get|list)$/.test(name) || options.has('--get', '--get-regexp')) return;
    judgeSetting(
      command,
      name,
      value ?? (options.has('--unset') || options.operands[0] === 'unset' ? '' : undefined),
    );
    if (value !== undefined && options.has('--global', '--system')) command.add('write_outside');
  }),
  'show cat-file': program({}, (command, { operands }) => {
    for (const word of operands) if (word.includes(':')) command.read(word.slice(word.indexOf(':') + 1));
  }),
  'ls-files diff grep': (command, args) => {
    const isEverything = args.length === 0 || args.join() === '-z';
    command.output = { candidates: [`./**/${isEverything ? '*' : SOME_NAME}`] };
  },
  'rev-parse describe branch': (command, args) => {
    const { root } = command.context.scope.location;
    command.output = args.includes('--show-toplevel') ? { candidates: [root] } : A_NAME;
    if (args.some((word) => /^--(?:absolute-)?git-(?:common-)?dir$/.test(word)))
      command.output = { candidates: [`${root}/.git`] };
  },
};
const BY_VERB = byName(VERBS);

export const GIT: Programs = {
  'git hub': program(
    { valued: '-C -c --git-dir --work-tree --namespace --config-env', stopsAtOperand: true },
    (command, options) => {
      const [verb = '', ...args] = options.operands;
      if (options.flags.length > 0 && verb !== '') command.alias(options.operands);
      if (verb.startsWith(MARK_START)) command.add('opaque');
      const lines = COMMAND_VARIABLES.map((name) => [name, command.context.scope.get(name)] as const);
      command.enter(options.value('-C'));
      for (const [name, line] of lines) {
        if (line !== undefined) command.context.scope.set(name, undefined);
        runSetting(command, line);
      }
      for (const setting of options.values('-c'))
        judgeSetting(command, ...(splitAssignment(setting) ?? ['', '']));
      BY_VERB.get(verb)?.(command, args);
    },
  ),
};
