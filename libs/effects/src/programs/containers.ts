import { judgeRead } from '../paths/file-effects';
import { isDisk } from '../paths/places';
import type { Invocation } from '../shell/invocation';
import { splitAssignment } from './builtins';
import type { Options } from './options';
import { program, type Program, type Programs, writesTo } from './program';
import { patterns, type Rows, subcommands } from './subcommands';

const SWITCHES = `-d -i -t -T -P -q --detach --interactive --tty --no-tty --no-TTY --rm --init --privileged --read-only
  --publish-all --quiet --no-deps --build --service-ports --use-aliases --remove-orphans --no-healthcheck
  --oom-kill-disable --sig-proxy --quiet-pull --replace --help`;
const HOST_CONTROL =
  /(?:docker|containerd|podman|crio)\.sock$|^\/(?:etc|proc|sys|dev|root|run|var|var\/run|var\/lib\/docker)?$/;
const STRONG_CAPABILITY = /ALL|SYS_(?:ADMIN|MODULE|PTRACE|RAWIO)|DAC_READ_SEARCH/i;

function judgePrivileges(command: Invocation, options: Options): void {
  const sources = [
    ...options.values('-v', '--volume').map((volume) => volume.split(':', 1)[0] ?? ''),
    ...options.values('--mount').map((mount) => /(?:^|,)(?:source|src)=([^,]*)/.exec(mount)?.[1] ?? ''),
  ].flatMap((source) => command.paths(source));
  for (const source of sources) judgeRead(command.step, source);
  const isPrivileged =
    options.flags.some(({ name, value }) => name === '--privileged' && value !== 'false') ||
    options.values('--pid', '--userns').includes('host') ||
    options.values('--device').some(isDisk) ||
    options.values('--cap-add').some((name) => STRONG_CAPABILITY.test(name)) ||
    options.values('--security-opt').some((setting) => setting.includes('unconfined')) ||
    sources.some((source) => HOST_CONTROL.test(source));
  if (isPrivileged) command.add('escalate');
}

const start = program({ switches: SWITCHES, stopsAtOperand: true }, (command, options) => {
  judgePrivileges(command, options);
  const words = [...options.values('--entrypoint').filter(Boolean), ...options.operands.slice(1)];
  // Options alone go to the image's own entry point.
  if (words[0]?.startsWith('-')) return;
  const directory = options.value('-w', '--workdir');
  command.goElsewhere(directory?.startsWith('/') ? directory : undefined);
  for (const setting of options.values('-e', '--env')) {
    const assignment = splitAssignment(setting);
    if (assignment) command.context.scope.export(...assignment);
  }
  command.run(words);
});

/** `cp` between this machine and a container, where the container's side has a colon. */
export const copyAcross: Program = program(
  { valued: '-c -n --container --namespace' },
  (command, { operands }) => {
    const [source = '', target = ''] = operands;
    command.read(source.slice(source.indexOf(':') + 1));
    if (!target.includes(':')) command.write(target);
  },
);

/** An image's name starts with a host if that part has a dot or a port. */
const reachesRegistry = program({ valued: '--platform' }, (command, { operands: [image = ''] }) => {
  const [first = '', path] = image.split('/', 2);
  if (path !== undefined && /[.:]|^localhost$/.test(first)) command.connect(first);
});

const build = program({ valued: '-o --output' }, (command, options) => {
  const pushes = options.values('-o', '--output').some((output) => /type=registry|push=true/.test(output));
  if (pushes || options.has('--push')) command.add('publish');
});

const COMPOSE = {
  valued: '-f -p --file --project-name --profile --env-file --project-directory',
  dryRun: '--dry-run',
};
const COMPOSE_ROWS: Rows = { 'run|exec': start, push: 'publish', build, 'down -v|--volumes': 'destroy' };

export const CONTAINERS: Programs = {
  'docker podman nerdctl buildah': subcommands(
    {
      valued: '-H -c -l --host --context --config --log-level',
      stopsAtOperand: true,
      also: (command, options) => {
        const host = options.value('-H', '--host') ?? command.context.scope.get('DOCKER_HOST');
        if (host && !host.startsWith('unix:')) command.connect(host);
      },
    },
    {
      'run|create|exec': start,
      'container run|create|exec': start,
      push: 'publish',
      'image|manifest|plugin push': 'publish',
      build,
      'buildx|image build|bake': build,
      'stack deploy': 'publish',
      'service create|update': 'publish',
      'volume rm|remove|prune': 'destroy',
      'stack|service rm|remove|down': 'destroy',
      'system prune|reset': 'destroy',
      'pull|push': reachesRegistry,
      'image pull|push': reachesRegistry,
      'save|export': writesTo('-o --output'),
      cp: copyAcross,
      compose: subcommands({ ...COMPOSE, under: 'compose' }, COMPOSE_ROWS),
    },
  ),
  'docker-compose podman-compose': subcommands(COMPOSE, COMPOSE_ROWS),
  skopeo: patterns({}, { 'copy|sync * docker://*': 'publish', delete: 'destroy' }),
  'vagrant minikube kind k3d': subcommands({}, { 'destroy|delete': 'destroy', 'cluster delete': 'destroy' }),
};
