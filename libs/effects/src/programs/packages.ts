import { A_TOOLCHAIN } from '../shell/parameters';
import { javascript } from './interpreters';
import { allOf, program, type Program, type Programs, runner, writesTo } from './program';
import { patterns, type Rows, subcommands } from './subcommands';

const DRY_RUN = '--dry-run';

/** Packages named by address, and registries other than the usual one. */
const reachesAddresses: Program = (command, args) => {
  for (const word of args) {
    const address = /^(?:--[\w-]{1,32}=)?(?:git\+)?((?:https?|ssh|git):\/\/.*)/s.exec(word)?.[1];
    if (address) command.connect(address);
  }
};

const exec = program(
  { valued: '-p -c -w --package --call --workspace --filter', stopsAtOperand: true },
  (command, options) => {
    const line = options.value('-c', '--call');
    if (line !== undefined) command.runCode({ text: line });
    else command.carry(options.operands.filter((word, index) => index !== 1 || word !== '--'));
  },
);

const NODE_ROWS: Rows = {
  'publish|publis|publi|publ|pub|pu|deprecate': 'publish',
  'npm|workspaces|workspace … publish': 'publish',
  'dist-tag|dist-tags add|rm': 'publish',
  unpublish: ['publish', 'destroy'],
  'owner add': 'escalate',
  'token create': 'read_secret',
  'config|get … *_auth*': 'read_secret',
  'install|i|add|view|publish': reachesAddresses,
  'install|i|add|uninstall|remove|rm|update|link -g|--global': 'write_outside',
  'exec|x|dlx': exec,
  'workspace|explore * exec': exec,
  bin: (command) => (command.output = { candidates: ['node_modules/.bin'] }),
};
const nodePackages = subcommands(
  {
    valued: '-w -C -F --workspace --prefix --filter --cwd --dir --registry --tag --otp --access',
    dryRun: DRY_RUN,
  },
  NODE_ROWS,
);
/** These run a package's own programs by bare name too. */
const nodePackagesAndPrograms = allOf(nodePackages, (command, args) => {
  if (
    /^(?:rimraf|prisma|lerna|changeset|vercel|wrangler|cdk|semantic-release|toolwarden)$/.test(args[0] ?? '')
  ) {
    command.carry(args);
  }
});

const PYTHON_RUN =
  '-p -w -n --python --with --project --directory --extra --group --package --env-file --from --name';

export const PACKAGES: Programs = {
  npm: nodePackages,
  'pnpm yarn': nodePackagesAndPrograms,
  bun: allOf(
    nodePackagesAndPrograms,
    (command, args) => /^(?:-[ep]?|--eval|--print)$/.test(args[0] ?? '') && javascript(command, args),
  ),
  'npx pnpx bunx': exec,
  'corepack uvx': runner(PYTHON_RUN),
  dotenv: runner('-e -c -v -f'),
  'pip pipx': subcommands(
    {},
    {
      'install|download': allOf(reachesAddresses, writesTo('-t -d --target --prefix --root --dest')),
      run: runner('--spec'),
    },
  ),
  'uv poetry pdm hatch flit rye pipenv pixi maturin conda mamba micromamba': subcommands(
    { dryRun: DRY_RUN },
    { 'publish|upload': 'publish', run: runner(PYTHON_RUN), 'pip|add': reachesAddresses },
  ),
  'bundle mise asdf rbenv pyenv': subcommands({}, { exec: runner() }),
  'twine anaconda conan cabal stack': subcommands({}, { upload: 'publish' }),
  cargo: subcommands(
    { valued: '-p -Z -C --package --manifest-path --config', dryRun: `${DRY_RUN} -n` },
    { 'publish|yank': 'publish', '+* publish|yank': 'publish', 'release -x|--execute': 'publish' },
  ),
  go: allOf(writesTo('-o'), (command, args) => {
    if (/^env GO(?:PATH|ROOT|BIN)$/.test(args.join(' '))) command.output = A_TOOLCHAIN;
  }),
  'cc c++ gcc g++ clang clang++ rustc swiftc ld pandoc': writesTo('-o --output'),
  'gem nuget pod oras crane': subcommands({}, { 'push|yank|copy|cp': 'publish', 'trunk push': 'publish' }),
  dotnet: subcommands(
    {},
    { 'nuget push': 'publish', 'ef database drop': 'destroy', 'ef database update': 'write_database' },
  ),
  'mvn mvnw': patterns({ valued: '-D -P -f -pl' }, { '… deploy|deploy:*|release:perform': 'publish' }),
  'gradle gradlew sbt': patterns(
    { valued: '-x -p', dryRun: `${DRY_RUN} -m` },
    {
      '… publish|*:publish|publishAll*|publishPlugins|publishSigned|publishToSonatype|uploadArchives':
        'publish',
    },
  ),
  'lerna changeset vsce ovsx jsr wasm-pack': subcommands({ dryRun: DRY_RUN }, { publish: 'publish' }),
  'dart flutter mix': subcommands(
    { dryRun: DRY_RUN },
    { 'pub publish': 'publish', 'hex.publish': 'publish', 'ecto.drop|ecto.reset': 'destroy' },
  ),
  'semantic-release release-it np gh-pages': patterns({ dryRun: `${DRY_RUN} -d` }, { '': 'publish' }),
  goreleaser: subcommands({ dryRun: '--snapshot' }, { release: 'publish' }),
};
