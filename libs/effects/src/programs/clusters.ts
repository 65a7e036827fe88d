import { copyAcross } from './containers';
import { program, type Program, type Programs } from './program';
import { subcommands } from './subcommands';

const KUBECTL = `-n -f -o -l -s -c -p -k --namespace --context --cluster --kubeconfig --user --server --filename --output
  --selector --container --patch --token --as --as-group --as-uid --image --overrides --profile !--all`;
const ROLE_BINDING = '*rolebinding|*rolebindings|*rolebinding/*|*rolebindings/*|*rolebindings.*';
const SECRET =
  'secret|secrets|secret/*|secrets/*|secret,*|secrets,*|*,secret|*,secrets|*,secrets,*|secrets.*';
const GRANTS_PRIVILEGE =
  /kind"?:\s{0,8}"?(?:Cluster)?RoleBinding|(?:privileged|hostPID)"?:\s{0,8}true|docker\.sock/;

const inPod = program({ valued: KUBECTL }, (command, { args, operands }) => {
  command.goElsewhere();
  command.run(args.includes('--') ? args.slice(args.indexOf('--') + 1) : operands.slice(1));
});

/** A manifest is only seen when it is in the command line. */
const judgeManifest: Program = (command, args) => {
  const texts = [command.context.input?.text ?? '', ...args];

  if (texts.some((text) => GRANTS_PRIVILEGE.test(text))) command.add('escalate');
};

const kubectl = subcommands(
  {
    valued: KUBECTL,
    dryRun: '--dry-run',
    also: (command, options) => {
      if (options.flags.some(({ name }) => /^--as(?:-|$)/.test(name))) command.add('escalate');
      for (const server of options.values('-s', '--server')) command.connect(server);
    },
  },
  {
    'delete|drain': 'destroy',
    'replace --force': 'destroy',
    'apply --prune': 'destroy',
    'apply|create|replace|patch|edit|set|scale|autoscale|expose|run|label|annotate|taint|cordon': 'publish',
    'rollout restart|undo|resume|pause': 'publish',
    'apply|create|replace|patch|run': judgeManifest,
    [`create|edit|patch|replace ${ROLE_BINDING}`]: 'escalate',
    'create clusterrole|role': 'escalate',
    'set subject': 'escalate',
    'certificate approve': 'escalate',
    'auth reconcile': 'escalate',
    'adm policy add-*': 'escalate',
    'run --privileged': 'escalate',
    'debug node/*': 'escalate',
    [`get|edit ${SECRET}`]: 'read_secret',
    'get */secrets*': 'read_secret',
    'create token': 'read_secret',
    'config view --raw|--flatten': 'read_secret',
    'exec|run|debug|rsh': inPod,
    cp: copyAcross,
  },
);

export const CLUSTERS: Programs = {
  'kubectl oc': kubectl,
  'microk8s k3s k0s': subcommands({ stopsAtOperand: true }, { kubectl }),
  'helm helmfile': subcommands(
    { valued: '-n -f --namespace --kube-context --kubeconfig --values --set', dryRun: '--dry-run' },
    {
      'install|upgrade|rollback|push|apply|sync': 'publish',
      'uninstall|delete|del|un|destroy': 'destroy',
      '--kube-as-user|--kube-as-group': 'escalate',
    },
  ),
  'argocd flux skaffold eksctl kops nomad': subcommands(
    { dryRun: '--dry-run' },
    {
      'delete|uninstall': 'destroy',
      'app|cluster|proj delete': 'destroy',
      'create|deploy|run|bootstrap|reconcile|upgrade': 'publish',
      'app|job sync|create|rollback|run': 'publish',
    },
  ),
  kubeadm: subcommands({}, { reset: 'destroy' }),
};
