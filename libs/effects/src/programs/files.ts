import { isDisk, isOutside, isTemporary } from '../paths/places';
import { baseName } from '../paths/resolve';
import type { Invocation } from '../shell/invocation';
import { parentOf } from '../shell/parameters';
import { A_NAME, ANYTHING, isKnown, MARK_START, NOTHING, SOME_NAME } from '../shell/unknowns';
import { ARCHIVERS } from './archivers';
import type { Options } from './options';
import { program, type Program, type Programs } from './program';

const SETUID = /^0*[2-7][0-7]{3}$|[+=][rwxXt]*s/;

/** Writes each source to the target, or under its own name into it: which of them, the text does not always say. */
export function copy(
  command: Invocation,
  sources: readonly string[],
  target: string,
  readsSources = true,
): void {
  command.write(target, sources[0] === undefined || !readsSources ? undefined : command.read(sources[0]));
  for (const source of sources) {
    const content = readsSources ? command.read(source) : undefined;
    const intoTarget = `${target}/${baseName(source)}`;
    if (!target.startsWith('/dev/') && isKnown(source)) command.write(intoTarget, content);
  }
}

function sourcesAndTarget(options: Options): [string[], string] {
  const directory = options.value('-t', '--target-directory');
  const { operands } = options;
  if (directory !== undefined || operands.length < 2) return [operands, directory ?? '.'];
  return [operands.slice(0, -1), operands.at(-1) ?? '.'];
}

const COPYING = { valued: '-t -S --target-directory --suffix' };

const changes = (valued: string, skip = 0): Program =>
  program({ valued }, (command, options) => {
    for (const file of options.operands.slice(options.has('--reference') ? 0 : skip)) command.change(file);
    command.output = NOTHING;
  });

const names = (transform: (path: string) => string): Program =>
  program({}, (command, { operands: [path = ''] }) => {
    command.output = { candidates: command.unknowns.candidatesOf(path).map(transform) };
  });

export const FILES: Programs = {
  ...ARCHIVERS,
  'rm grm srm': program({}, (command, options) => {
    const [first = '', ...others] = options.operands;
    const mayHoldFlags =
      options.has(`-${MARK_START}`) ||
      (command.unknowns.candidatesOf(first)[0] === ANYTHING && others.some(isKnown));
    const isRecursive = options.has('-r', '-R', '--recursive') || mayHoldFlags;
    for (const file of options.operands) command.remove(file, isRecursive);
  }),
  'rimraf del-cli': program({}, (command, { operands }) =>
    operands.forEach((file) => command.remove(file, true)),
  ),
  'unlink trash trash-put': program({}, (command, { operands }) =>
    operands.forEach((file) => command.remove(file, false)),
  ),
  'shred wipe': program({ valued: '-n -s --iterations --size' }, (command, { operands }) => {
    for (const file of operands) {
      command.write(file);
      command.remove(file, true);
    }
  }),
  cp: program(COPYING, (command, options) => copy(command, ...sourcesAndTarget(options))),
  mv: program(COPYING, (command, options) => {
    const [sources, target] = sourcesAndTarget(options);
    const isSetAside = command.paths(target).some(isTemporary);
    for (const source of sources) {
      // Deleting from the temp directory is free, so moving the history there is as good as deleting it.
      const holdsHistory =
        baseName(source) === '.git' || command.paths(source).includes(command.context.scope.location.root);
      if (target === '/dev/null' || (isSetAside && holdsHistory)) command.remove(source, true);
      else command.change(source);
    }
    const content = command.writtenEarlier(command.paths(sources[0] ?? ''));
    copy(command, sources, target, false);
    if (content) command.write(target, content);
  }),
  ln: program(COPYING, (command, options) => {
    const [sources, target] = sourcesAndTarget(options);
    // A link lets a later command read its source under another name.
    copy(command, sources, target);
  }),
  install: program({ valued: `${COPYING.valued} -m -o -g --mode --owner --group` }, (command, options) => {
    if (SETUID.test(options.value('-m', '--mode') ?? '')) command.add('escalate');
    if (options.has('-d', '--directory')) for (const directory of options.operands) command.change(directory);
    else copy(command, ...sourcesAndTarget(options));
  }),
  mkdir: program({ valued: '-m --mode' }, (command, { operands }) => {
    const { machine, location } = command.context.scope;
    for (const path of operands.flatMap((directory) => command.paths(directory))) {
      if (isOutside(path, location.root)) command.add('write_outside');
      machine.directories.add(path);
    }
    command.output = NOTHING;
  }),
  'rmdir mkfifo': changes('-m --mode'),
  touch: changes('-d -r -t --date --reference'),
  'chown chgrp chattr': changes('--reference --from', 1),
  setfacl: changes('-m -x -M -X --modify --remove'),
  chmod: (command, args) => {
    // A mode such as `-x` looks like an option.
    const [mode = '', ...files] = args.filter((word) => !/^-(?:[Rcfvh]+$|-(?!ref))/.test(word));
    if (SETUID.test(mode)) command.add('escalate');
    for (const file of files) command.change(file);
  },
  'truncate fallocate': program(
    { valued: '-s -r -l -o --size --reference --length' },
    (command, { operands }) => operands.forEach((file) => command.write(file)),
  ),
  'tee sponge': program({}, (command, options) => {
    const content = (command.output = command.context.input ?? {});
    const access = options.has('-a', '--append') ? 'append' : 'write';
    for (const file of options.operands) command[access](file, content);
  }),
  'dd dcfldd': (command, args) => {
    const operand = (name: string) => args.findLast((word) => word.startsWith(name))?.slice(name.length);
    const [content, target] = [command.read(operand('if=') ?? '-'), operand('of=')];
    if (target !== undefined) command.write(target, content);
  },
  'mkfs mke2fs mkswap mkdosfs mkntfs newfs blkdiscard': (command, args) => {
    // An image file of the agent's own is no device.
    const isImage = (word: string) => /\.(?:img|raw|iso)$/.test(word) && !command.paths(word).some(isDisk);
    if (!args.some(isImage) || args.some((word) => word.startsWith('/dev/'))) {
      if (!/^(?:--help|--version|-V|)$/.test(args.join(' '))) command.add('destroy');
    } else for (const image of args.filter(isImage)) command.write(image);
  },
  mktemp: program({ valued: '-p --suffix' }, (command, options) => {
    const [template] = options.operands;
    const directory =
      options.value('-p', '--tmpdir') ?? (template && !options.has('-t', '--tmpdir') ? '' : '/tmp');
    const path = directory === '' ? (template ?? '') : `${directory}/tmp.XXXXXX`;
    if (!options.has('-u', '--dry-run')) command.change(path);
    command.output = { candidates: command.unknowns.candidatesOf(path) };
  }),
  dirname: names(parentOf),
  'realpath readlink': program({}, (command, options) => {
    const isCanonical = command.name === 'realpath' || options.has('-f', '-e', '-m', '--canonicalize');
    if (isCanonical) command.output = { candidates: command.paths(options.operands[0] ?? '') };
  }),
  basename: names((path) => (path.includes(ANYTHING) ? SOME_NAME : baseName(path))),
  'date seq whoami hostname uname nproc uuidgen id expr': (command, args) => {
    if (!args.some((word) => /^\+?[/~.]/.test(word))) command.output = A_NAME;
  },
};
