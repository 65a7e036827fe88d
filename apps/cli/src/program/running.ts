import type { Command } from 'commander';
import { integerBetween, lazily } from './action';

export function addRunningCommands(program: Command): void {
  const port = integerBetween(0, 65_535);
  program
    .command('up')
    .description('run the stores and services on this machine, until stopped')
    .option('--data <dir>', 'where the stack keeps its data', '.toolwarden')
    .option('--port <n>', "the agents' HTTP port; 0 picks a free one", port, 7411)
    .option('--control-port <n>', "the people's HTTP port: 7412, or a free one with --port 0", port)
    .option('--evaluators <n>', 'replicas of evaluation', integerBetween(1, 64), 1)
    .option('--approval-replicas <n>', 'replicas of approvals', integerBetween(1, 64), 1)
    .option('--anomaly-replicas <n>', 'replicas of anomaly', integerBetween(1, 64), 1)
    .option('--gateway-config <file>', "the gateway's own file, which declares stdio MCP servers")
    .option('--examples', 'on the first run, apply the example policy and send a few calls')
    .action(lazily(() => import('../commands/up'), 'up'));
  program
    .command('serve <service>')
    .description('run one service against NATS_URL, REDIS_URL and DATABASE_URL')
    .action(lazily(() => import('../commands/serve'), 'serve'));
  program
    .command('setup')
    .description('find NATS, Redis and PostgreSQL, or offer to install them')
    .action(lazily(() => import('../commands/setup'), 'setup'));
  program
    .command('secrets <dir>')
    .description('write new passwords and bus credentials for a deployment')
    .action(lazily(() => import('../commands/secrets'), 'writeSecrets'));
  const bus = program.command('bus').description('what services and keys may do on NATS');
  bus
    .command('permissions')
    .description("print what each service and key scope needs, as accounts for nats-server's configuration")
    .option('--nsc', 'print commands for nsc instead')
    .action(lazily(() => import('../commands/bus-permissions'), 'printPermissions'));
  bus
    .command('credentials <dir>')
    .description('issue the services\' bus credentials anew, in a directory that "secrets" wrote')
    .action(lazily(() => import('../commands/secrets'), 'reissueBusCredentials'));
  const sealing = program
    .command('sealing')
    .description("rotate the sealing keys, with the operator's token");
  sealing
    .command('status')
    .description('count the stored values that each key seals, and say which keys are unused')
    .action(lazily(() => import('../commands/sealing'), 'showSealing'));
  sealing
    .command('reseal')
    .description('seal every stored value anew under the first key; run it again if it is cut off')
    .action(lazily(() => import('../commands/sealing'), 'reseal'));
  program
    .command('status')
    .description('show the stores, replicas, event stream and halts, and make one round trip')
    .action(lazily(() => import('../commands/status'), 'status'));
}
