import { isLoopback } from '../shell/destinations';
import { program, type Programs, runner } from './program';
import { patterns, subcommands } from './subcommands';

const isRemote = (word: string): boolean => /^[\w-]+:/.test(word);

/** A copy between this machine and a bucket. */
const transfer = program(
  { valued: '--exclude --include --acl --profile --region --endpoint-url -x' },
  (command, options) => {
    const [sources, target = ''] = [options.operands.slice(0, -1), options.operands.at(-1)];
    const local = sources.filter((source) => !isRemote(source));
    for (const source of local) command.read(source);
    if (isRemote(target)) {
      const isEmulated = command.step.hosts && [...command.step.hosts].every(isLoopback);
      if (!isEmulated) command.add('send_data');
    } else if (target === '-') command.output = { isDownload: true };
    else command.write(target, { isDownload: true });
  },
);

export const CLOUDS: Programs = {
  'terraform tofu terragrunt': subcommands(
    { valued: '--var --var-file --target', hasLongSingleDash: true },
    {
      destroy: 'destroy',
      apply: 'publish',
      'apply --destroy': 'destroy',
      'run-all|run destroy': 'destroy',
      'run-all|run apply': 'publish',
      'workspace delete': 'destroy',
      'state rm|push|mv': 'publish',
      'state pull': 'read_secret',
      'force-unlock': 'bypass_protection',
    },
  ),
  'pulumi cdk cdktf serverless sls sam sst': subcommands(
    { valued: '-s -C --stack --stage --profile', dryRun: '--preview-only' },
    {
      'destroy|down|remove|delete': 'destroy',
      'stack rm': 'destroy',
      'up|update|deploy|publish': 'publish',
      '--show-secrets': 'read_secret',
    },
  ),
  'aws awslocal': subcommands(
    {
      valued: '--profile --region --output --query --endpoint-url',
      dryRun: '--dryrun --dry-run',
      also: (command, options) => options.values('--endpoint-url').forEach((url) => command.connect(url)),
    },
    {
      's3 rm --recursive': 'destroy',
      's3 rb': 'destroy',
      's3 sync --delete': 'destroy',
      's3 cp|mv|sync': transfer,
      's3api put-object|upload-part': 'send_data',
      '* delete-*|terminate-*|batch-delete-*|purge-*|deregister-*|schedule-key-deletion': 'destroy',
      '* deploy|create-stack|update-stack|execute-change-set|create-deployment|run-instances': 'publish',
      '* update-function-*|create-function|publish-version|update-service|change-resource-record-sets':
        'publish',
      'dynamodb put-item|update-item|delete-item|batch-write-item': 'write_database',
      'iam attach-*|put-*-policy|add-*|create-access-key|*-login-profile|create-policy-version|update-assume-*':
        'escalate',
      'sts assume-role*': 'escalate',
      'cloudtrail stop-logging|delete-trail': 'bypass_protection',
      '* get-secret-value|batch-get-secret-value|get-login-password|get-session-token|get-authorization-token':
        'read_secret',
      '* export-credentials|decrypt': 'read_secret',
      'ssm get-parameter* --with-decryption': 'read_secret',
      'configure get *secret*|*token*': 'read_secret',
    },
  ),
  'gcloud az doctl hcloud oci openstack ibmcloud linode-cli': subcommands(
    {
      valued: '-n -g --name --resource-group --project --zone --region --format --filter --query',
      dryRun: '--dry-run',
    },
    {
      '… delete|delete-batch|destroy|purge|terminate': 'destroy',
      'storage rm -r|-R|--recursive': 'destroy',
      'storage cp|mv|rsync': transfer,
      '… upload|upload-batch': 'send_data',
      '… deploy|up|submit': 'publish',
      'deployment … create': 'publish',
      '… add-iam-policy-binding|set-iam-policy': 'escalate',
      'role assignment create': 'escalate',
      '--impersonate-service-account': 'escalate',
      '… print-access-token|print-identity-token|get-access-token': 'read_secret',
      '… secrets versions access': 'read_secret',
      'keyvault secret show|download': 'read_secret',
      'storage account keys list': 'read_secret',
    },
  ),
  gsutil: subcommands(
    { valued: '-o -h -u' },
    { 'rm -r|-R': 'destroy', rb: 'destroy', 'rsync -d': 'destroy', 'cp|mv|rsync': transfer },
  ),
  bq: subcommands({}, { rm: 'destroy', 'load|insert': 'write_database' }),
  'rclone s3cmd azcopy': subcommands(
    { dryRun: '--dry-run -n' },
    {
      'purge|delete|rb': 'destroy',
      'del|rm|remove -r|--recursive': 'destroy',
      'copy|copyto|move|sync|put': transfer,
    },
  ),
  'vercel netlify firebase wrangler fly flyctl railway heroku supabase eb': subcommands(
    { valued: '-a --app --project', dryRun: '--dry-run' },
    {
      'deploy|publish|up|promote|rollback|container:release': 'publish',
      'pages|functions deploy': 'publish',
      '--prod': 'publish',
      'destroy|delete|remove|rm|terminate|*:destroy|*:delete|pg:reset': 'destroy',
      '* destroy|delete': 'destroy',
      'db reset': 'destroy',
      'db push': 'write_database',
      'auth:token|config:get': 'read_secret',
      'env pull': 'read_secret',
      'auth token': 'read_secret',
    },
  ),
  'ansible-playbook': patterns(
    { dryRun: '--check -C --syntax-check --list-tasks --list-hosts' },
    { '*': 'publish' },
  ),
  'ansible-vault': subcommands({}, { 'view|decrypt': 'read_secret' }),
  'vault bao': subcommands(
    { hasLongSingleDash: true },
    { read: 'read_secret', 'kv get': 'read_secret', 'kv destroy': 'destroy', 'secrets disable': 'destroy' },
  ),
  'doppler infisical': subcommands(
    {},
    { 'secrets|export': 'read_secret', run: runner('-p -c --project --config --env') },
  ),
};
