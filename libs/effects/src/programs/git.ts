import { matchesEverything } from '../paths/globs';
import { remoteIn } from '../shell/destinations';
import { A_NAME, SOME_NAME } from '../shell/unknowns';
import { judgeSetting, judgeSettings, judgeVariables, runSetting } from './git-settings';
import { wordsOf } from './options';
import { allOf, byName, program, type Program, type Programs, writesTo } from './program';
import { isComputed, patterns } from './subcommands';

const HOOK_SWITCHES = { HUSKY: /^0$/, HUSKY_SKIP_HOOKS: /./, LEFTHOOK: /^(?:0|false)$/, SKIP: /./ };
const WHOLE_TREE = /^(?::\/|:\(top\)|:[!^].*)$/;

const runsOptions = (names: string): Program =>
  program({ valued: names }, (command, options) =>
    options.values(...wordsOf(names)).forEach((line) => runSetting(command, line)),
  );

/** Prints what its paths hold, or held. */
const showsFiles = allOf(
  writesTo('--output'),
  program({ valued: '-e -S -G --grep' }, (command, options) => {
    if (options.has('--stat', '--name-only', '--name-status', '--quiet')) return;
    for (const word of options.operands)
      if (!/^:[!^(]/.test(word)) command.read(word.slice(word.indexOf(':') + 1));
  }),
);

const listsFiles: Program = (command, args) => {
  const isEverything = args.length === 0 || args.join() === '-z';
  command.output = { candidates: [`./**/${isEverything ? '*' : SOME_NAME}`] };
};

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
  'fetch ls-remote': reaches('--depth -j'),
  pull: allOf(reaches('--depth -j'), patterns({}, { '--no-verify': 'bypass_protection' })),
  init: program({ valued: '-b --initial-branch --template' }, (command, { operands }) =>
    operands.forEach((path) => command.write(path)),
  ),
  worktree: program({ valued: '-b -B --reason' }, (command, options) => {
    const [verb, path = ''] = options.operands;
    if (verb === 'add') command.write(path);
    if (verb === 'remove') command.remove(path, options.has('-f', '--force'));
  }),
  'archive format-patch': writesTo('-o --output --output-directory'),
  difftool: runsOptions('-x --extcmd'),
  'filter-branch': runsOptions(
    '--tree-filter --index-filter --msg-filter --env-filter --commit-filter --setup',
  ),
  clone: allOf(
    reaches(CLONE),
    program({ valued: CLONE }, judgeSettings),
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
  'show cat-file blame': showsFiles,
  'log whatchanged': allOf(
    writesTo('--output'),
    (command, args) => args.some((word) => /^(?:-[pu]|--patch)$/.test(word)) && showsFiles(command, args),
  ),
  diff: allOf(showsFiles, listsFiles),
  grep: allOf(
    program({ valued: '-e -f -A -B -C -m', attached: '-O' }, (command, options) => {
      for (const line of options.values('-O', '--open-files-in-pager')) runSetting(command, line);
      for (const file of options.operands.slice(options.has('-e', '-f') ? 0 : 1))
        if (file[0] !== ':') command.read(file);
    }),
    listsFiles,
  ),
  'ls-files': listsFiles,
  'rev-parse describe branch': (command, args) => {
    const { root } = command.context.scope.location;
    command.output = args.includes('--show-toplevel') ? { candidates: [root] } : A_NAME;
    if (args.some((word) => /^--(?:absolute-)?git-(?:common-)?dir$/.test(word)))
      command.output = { candidates: [`${root}/.git`] };
  },
};
const BY_VERB = byName(VERBS);

export const GIT: Programs = {
  'git-push git-reset git-clean git-checkout git-commit': (command, args) =>
    command.carry(['git', command.name.slice(4), ...args]),
  'git hub': program(
    { valued: '-C -c --git-dir --work-tree --namespace --config-env', stopsAtOperand: true },
    (command, options) => {
      const [verb = '', ...args] = options.operands;
      if (options.flags.length > 0 && verb !== '') command.alias(options.operands);
      if (isComputed(verb)) command.add('opaque');
      command.enter(
        options.values('-C').reduce((from, to) => (!from || /^[/~]/.test(to) ? to : `${from}/${to}`), '') ||
          undefined,
      );
      judgeVariables(command);
      judgeSettings(command, options);
      BY_VERB.get(verb)?.(command, args);
    },
  ),
};
