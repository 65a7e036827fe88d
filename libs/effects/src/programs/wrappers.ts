import type { Invocation } from '../shell/invocation';
import { splitAssignment } from './builtins';
import { allOf, program, type Program, type Programs, runner, wrapper } from './program';
import { subcommands } from './subcommands';

/** Sets the leading `NAME=value` words, and gives the rest. */
function afterAssignments(command: Invocation, words: readonly string[]): readonly string[] {
  for (const [index, word] of words.entries()) {
    const assignment = splitAssignment(word);
    if (assignment) command.context.scope.export(...assignment);
    else if (word !== '-') return words.slice(index);
  }
  return [];
}

/** What it starts shows it in its text, and has the effect `escalate`. */
function asAnotherUser(command: Invocation, ownArgs: readonly string[], start: () => void): void {
  const own = command.unknowns.spell([command.name, ...ownArgs].join(' '));
  const outer = command.context.under?.text;
  command.context = {
    ...command.context,
    under: { text: outer ? `${outer} ${own}` : own, effect: 'escalate' },
  };
  command.asWrapper(start);
  if (!command.step.isTransparent) command.add('escalate');
}

const runLine = (command: Invocation, words: readonly string[]) =>
  command.asWrapper(() => command.runCode({ text: words.join(' ') }));

const runInput = (command: Invocation) => command.context.input && command.runCode(command.context.input);

/** Its options can change what runs, so with any of them the command keeps this text. */
const instrument = (valued: string): Program => {
  const [plain, configured] = [wrapper(), runner(valued)];
  return (command, args) => (args[0]?.startsWith('-') ? configured : plain)(command, args);
};

const writesReport = (valued: string): Program =>
  program({ valued, stopsAtOperand: true }, (command, options) => {
    for (const file of options.values('-o', '--output')) {
      if (/^[|!]/.test(file)) command.runCode({ text: file.slice(1) });
      else command.write(file);
    }
  });

const after =
  (separator: string): Program =>
  (command, args) =>
    args.includes(separator) && command.carry(args.slice(args.indexOf(separator) + 1));

/** Runs lines that the named options hold, or else its operands. */
const runsLines = (valued: string, ...names: string[]): Program =>
  program({ valued: [valued, ...names].join(' ') }, (command, options) => {
    for (const text of names.length > 0 ? options.values(...names) : options.operands)
      command.runCode({ text });
  });

const TIME = '-f -o --format --output';
const STRACE = '-e -o -p -s -u -a -b -E -I -O -P -S -X --output';
const SUDO = `-u -g -h -p -C -D -R -r -t -T -U --user --group --host --prompt --close-from --chdir --chroot --role --type
  --command-timeout --other-user`;
const XARGS = `-a -d -E -I -J -L -n -P -R -S -s --arg-file --delimiter --max-args --max-procs --max-chars
  --process-slot-var`;

export const WRAPPERS: Programs = {
  'nohup setsid busybox toybox unbuffer chronic caffeinate nocache eatmydata noglob torsocks': wrapper(),
  'timeout gtimeout': wrapper('-s -k --signal --kill-after', 1),
  'nice ionice': wrapper('-n -c -p --adjustment --class --classdata'),
  stdbuf: wrapper('-i -o -e --input --output --error'),
  time: allOf(writesReport(TIME), wrapper(TIME)),
  'taskset chrt setarch faketime': wrapper('', 1),
  'strace ltrace': allOf(writesReport(STRACE), instrument(STRACE)),
  'valgrind prlimit firejail xcrun arch': instrument('--sdk'),
  'fakeroot proxychains proxychains4': instrument('-f -l -i -s --lib --faked'),
  numactl: instrument('-N -m -C -i -p'),
  unshare: instrument('-R -w -S -G --root --wd --map-user --map-group --setuid --setgid'),
  'entr ssh-agent dbus-run-session wsl': runner('-a -t -d -u'),
  perf: subcommands({ stopsAtOperand: true }, { 'stat|record|trace': runner('-e -o -p -r -F -c') }),
  'direnv rustup nvm': subcommands({ stopsAtOperand: true }, { 'exec|run': runner('', 1) }),
  'aws-vault chamber bwrap lldb': after('--'),
  gdb: after('--args'),
  nix: allOf(after('-c'), after('--command')),
  'nix-shell': runsLines('', '--run', '--command'),
  nodemon: runsLines('', '-x', '--exec'),
  'hyperfine concurrently': runsLines('-w -r -n -c --warmup --runs --names --export-json --export-markdown'),
  'xvfb-run': wrapper('-e -f -n -p -s -w --server-args --server-num'),
  sshpass: wrapper('-p -f -d -P'),
  'env cross-env': program(
    { valued: '-u -C -S -P -a --unset --chdir --split-string --argv0', stopsAtOperand: true },
    (command, options) => {
      command.enter(options.value('-C', '--chdir'));
      if (options.has('-P')) command.context.scope.disguise();
      const line = options.value('-S', '--split-string');
      if (line !== undefined) return runLine(command, ['env', line, ...options.operands]);
      const words = afterAssignments(command, options.operands);
      if (words.length > 0) return command.asWrapper(() => command.run(words));
      command.add('read_secret');
      command.output = { isSecret: true };
    },
  ),
  'sudo doas pkexec run0 sudoedit': program({ valued: SUDO, stopsAtOperand: true }, (command, options) => {
    command.enter(options.value('-D', '--chdir'));
    const words = afterAssignments(command, options.operands);
    asAnotherUser(command, options.args.slice(0, options.positions[0]), () => {
      if (options.has('-e', '--edit') || command.name === 'sudoedit')
        words.forEach((file) => command.write(file));
      else if (words.length > 0) command.run(words);
      else if (options.has('-s', '-i', '--shell', '--login')) runInput(command);
    });
  }),
  'su runuser sg': program(
    { valued: '-c -s -g -G -u -w --command --shell --group --user' },
    (command, options) =>
      asAnotherUser(command, [], () => {
        const line = options.value('-c', '--command');
        if (line !== undefined) command.runCode({ text: line });
        else if (options.has('-u', '--user')) command.run(options.operands);
        else runInput(command);
      }),
  ),
  'chroot gosu su-exec': program({ stopsAtOperand: true }, (command, { operands }) =>
    asAnotherUser(command, operands.slice(0, 1), () => command.run(operands.slice(1))),
  ),
  'nsenter setpriv systemd-run': program(
    { valued: '-t -S -G -u -p --target --unit --property --reuid --regid', stopsAtOperand: true },
    (command, { operands }) => asAnotherUser(command, [], () => command.run(operands)),
  ),
  watch: program({ valued: '-n -q --interval', stopsAtOperand: true }, (command, options) => {
    if (options.has('-x', '--exec')) command.asWrapper(() => command.run(options.operands));
    else runLine(command, options.operands);
  }),
  flock: program(
    { valued: '-w -E --timeout', stopsAtOperand: true },
    (command, { operands: [, ...words] }) => {
      if (/^(?:-c|--command)$/.test(words[0] ?? '')) runLine(command, words.slice(1));
      else command.asWrapper(() => command.run(words));
    },
  ),
  script: program({ valued: '-c --command' }, (command, options) => {
    for (const file of options.operands.slice(0, 1)) command.write(file);
    if (options.has('-c', '--command')) runLine(command, options.values('-c', '--command'));
    else if (options.operands.length > 1) command.carry(options.operands.slice(1));
    else runInput(command);
  }),
  'at batch': runInput,
  screen: program({ valued: '-S -c -e -h -p -T -t', stopsAtOperand: true }, (command, options) => {
    if (!options.has('-X', '-r', '-x', '-l')) command.run(options.operands);
  }),
  tmux: program(
    { valued: '-s -n -t -c -L -S -f -x -y -e' },
    (command, { operands: [verb = '', ...words] }) => {
      if (!/^(?:new|split|send|run|respawn)/.test(verb)) return;
      command.runCode({ text: words.map((word) => (/^(?:Enter|C-\w)$/.test(word) ? '\n' : word)).join(' ') });
    },
  ),
  'xargs gxargs': program(
    { valued: XARGS, attached: '-i -l -e', stopsAtOperand: true },
    (command, options) => {
      const file = options.value('-a', '--arg-file');
      const item = command.unknowns.itemOf(file === undefined ? command.context.input : command.read(file));
      const placeholder =
        options.value('-I', '-J', '-i', '--replace') ?? (options.has('-i', '--replace') ? '{}' : '');
      const mark = command.unknowns.mark(placeholder || '{}', item);
      const { operands } = options;
      if (operands.length === 0) command.output = item;
      const words = placeholder
        ? operands.map((word) => word.replaceAll(placeholder, mark))
        : [...operands, mark];
      if (operands.length > 0) command.asWrapper(() => command.run(words, { input: undefined }));
    },
  ),
  parallel: program({ valued: '-j -n -N -P -I -S --jobs', stopsAtOperand: true }, (command, { operands }) => {
    const end = operands.includes(':::') ? operands.indexOf(':::') : operands.length;
    const [template, items] = [operands.slice(0, end).join(' '), operands.slice(end + 1)];
    const source = items.length > 0 ? { text: items.join('\n') } : (command.context.input ?? {});
    if (template === '') return command.runCode(source);
    const mark = command.unknowns.mark('{}', command.unknowns.itemOf(source));
    const line = template.replace(/\{[./]*\}/g, mark);
    command.runCode({ text: line === template ? `${line} ${mark}` : line });
  }),
};
