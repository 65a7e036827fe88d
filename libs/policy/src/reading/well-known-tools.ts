import { directoriesOf, readEach, type Reader, readerOf, readPath, unreadable } from './readers';

const FILE = `$['file_path','path','absolute_path','notebook_path','target_file']`;
const PATCHED_FILE = /^[ \t]*\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.*)$/gm;

const patchReader: Reader = {
  form: 'write_path',
  textOf: (call) => call.arguments,
  read(call, allowance) {
    const { arguments: given } = call;
    const patch = [given.command, given.input, given.patch, given.diff]
      .flat()
      .filter((part) => typeof part === 'string');
    const files = [...patch.join('\n').matchAll(PATCHED_FILE)].map(([, file = '']) => file.trim());
    if (typeof given.path === 'string') files.push(given.path);
    const directories = directoriesOf(call).filter((directory) => typeof directory === 'string');
    const placesOf = (file: string) => [
      file,
      ...(/^[/~]/.test(file) ? [] : directories.map((each) => `${each}/${file}`)),
    ];
    return files.length > 0
      ? readEach(files, allowance, (file) =>
          placesOf(file).flatMap((place) => readPath(place, 'write', call, allowance)),
        )
      : [unreadable('write_path')];
  },
};

const WORKDIR = ['workdir', 'working_directory'];
const [oneLine, severalLines] = [
  readerOf('shell', '$.command', false, WORKDIR),
  readerOf('shell', '$.commands[*]'),
];
const [viewer, editor] = [readerOf('read_path'), readerOf('write_path')];

/** OpenAI's shell tool runs each of its `commands` by itself, so one cannot quote the next. */
const shellReader: Reader = {
  form: 'shell',
  textOf: (call) => [oneLine.textOf(call), severalLines.textOf(call)],
  read(call, allowance) {
    const { command, commands } = call.arguments;
    if (commands === undefined) return oneLine.read(call, allowance);
    return severalLines
      .read(call, allowance)
      .concat(command === undefined ? [] : oneLine.read(call, allowance));
  },
};

const textEditorReader: Reader = {
  form: 'write_path',
  textOf: ({ arguments: { command, path } }) => [command, path],
  read: (call, allowance) => (call.arguments.command === 'view' ? viewer : editor).read(call, allowance),
};

const READERS: [names: string, Reader][] = [
  ['shell.exec bash', readerOf('shell')],
  ['Bash Shell shell_command container.exec', oneLine],
  ['run_shell_command', readerOf('shell', '$.command', false, ['dir_path'])],
  ['exec_command', readerOf('shell', '$.cmd', false, WORKDIR)],
  // What is typed into a running command may be read by a shell.
  ['write_stdin', readerOf('shell', '$.chars', true)],
  ['shell', shellReader],
  ['Monitor', readerOf('shell', '$.command', true, WORKDIR)],
  ['sql db.query', readerOf('sql')],
  ['http.fetch WebFetch', readerOf('url')],
  ['Read NotebookRead read_file', readerOf('read_path', FILE)],
  ['read_many_files', readerOf('read_path', '$.include[*]')],
  ['Grep grep_search search_file_content', readerOf('read_path', `$['path','dir_path']`, true)],
  [
    'Write Edit MultiEdit NotebookEdit StrReplace Delete write_file edit_file replace',
    readerOf('write_path', FILE),
  ],
  ['apply_patch', patchReader],
  ['str_replace_based_edit_tool str_replace_editor', textEditorReader],
];

/** Tools that need no declaration. */
export const WELL_KNOWN_TOOLS = new Map(
  READERS.flatMap(([names, reader]) => names.split(' ').map((name): [string, Reader[]] => [name, [reader]])),
);
