import { remoteIn } from '../shell/destinations';
import { program, type Programs } from './program';

const TAR = `-f -C -T -X -I -b -g -H --file --directory --files-from --exclude --exclude-from --transform
  --use-compress-program --to-command --checkpoint-action !--checkpoint`;

const tar = program({ valued: TAR }, (command, options) => {
  const [archive = '-', directory] = [options.value('-f', '--file'), options.value('-C', '--directory')];
  const helpers = options.values('-I', '--use-compress-program', '--to-command', '--checkpoint-action');
  for (const line of helpers) command.runCode({ text: line.replace(/^exec=/, '') });
  const remote = options.has('--force-local') ? undefined : /^[\w.@-]+:/.test(archive) && remoteIn(archive);
  if (remote) command.connect(remote);

  if (options.has('-c', '-r', '-u', '--create', '--append', '--update')) {
    const removes = options.has('--remove-files');
    for (const member of options.operands) {
      const path = directory === undefined || /^[/~]/.test(member) ? member : `${directory}/${member}`;
      command.read(path);
      if (removes) command.remove(path, true);
    }
    if (remote) command.send();
    else if (archive !== '-') command.write(archive, command.taint);
  } else if (options.has('-x', '--extract', '--get') && !options.has('-O', '--to-stdout')) {
    command.write(directory ?? '.');
  }
});

export const ARCHIVERS: Programs = {
  'tar gtar bsdtar': (command, args) => {
    const [first = '', ...rest] = args;
    if (!/^[a-z]{1,16}$/i.test(first)) return tar(command, args);
    // In the old style, the letters come first and their values after them.
    const spelt = [...first].flatMap((letter) => [
      `-${letter}`,
      ...('fCTXIbg'.includes(letter) ? rest.splice(0, 1) : []),
    ]);
    tar(command, [...spelt, ...rest]);
  },
  zip: program({ valued: '-x -i -P -b -n -t' }, (command, options) => {
    const [archive = '-', ...members] = options.operands;
    const [removes, isRecursive] = [options.has('-m', '--move'), options.has('-r')];
    for (const member of members) {
      command.read(member);
      if (removes) command.remove(member, isRecursive);
    }
    if (archive !== '-') command.write(archive, command.taint);
  }),
  unzip: program({ valued: '-d -x -P' }, (command, options) => {
    if (!options.has('-l', '-t', '-p', '-v', '-Z')) command.write(options.value('-d') ?? '.');
  }),
  'gzip gunzip bzip2 bunzip2 xz unxz zstd pigz compress': program(
    { valued: '-S -T -o' },
    (command, options) => {
      const keepsFiles = options.has('-c', '-l', '-t', '--stdout', '--list', '--test');
      for (const file of options.operands) {
        command.read(file);
        if (!keepsFiles && file !== '-') command.change(file);
      }
    },
  ),
};
