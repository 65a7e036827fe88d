const SETUP_COMMANDS = new Map(
  Object.entries({
    'pyenv rbenv nodenv goenv jenv': /^(?:virtualenv-)?init(?: [\w-]+)*$/,
    'conda mamba micromamba': /^shell(?:\.\w+)? hook(?: [\w-]+)*$/,
    'opam fnm': /^env(?: --[\w-]+)*$/,
    mise: /^activate(?: [\w-]+)*$/,
    direnv: /^(?:hook|export) \w+$/,
    brew: /^shellenv(?: \w+)?$/,
    poetry: /^env activate$/,
    'ssh-agent': /^(?:-[sk])?$/,
  }).flatMap(([names, args]) => names.split(' ').map((name) => [name, args] as const)),
);

/** Whether a command prints its tool's own setup, meant for `eval`. Running that is like running the tool. */
export const printsShellSetup = (name: string, args: readonly string[]): boolean =>
  SETUP_COMMANDS.get(name)?.test(args.join(' ')) ?? false;
