import { chownSync, copyFileSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
// As built, since the supervisor starts a script that lies beside it.
import { DataDirectory } from '../../dist/apps/cli/src/stack/data-directory';
import { accepts, freePort } from '../../dist/apps/cli/src/stack/ports';
import { preparePostgres } from '../../dist/apps/cli/src/stack/postgres';
import { ensurePrograms } from '../../dist/apps/cli/src/stack/programs';
import { Supervisor } from '../../dist/apps/cli/src/stack/supervisor';
import type { Certificates } from './certificates';
import { serve } from './service-process';

/** Stores that a test configures as an operator would, and the services that it starts on them. */
export class OwnStores {
  private readonly services: Awaited<ReturnType<typeof serve>>[] = [];

  private constructor(
    readonly data: any,
    private readonly programs: any,
    private readonly supervisor: any,
  ) {}

  static async open() {
    const data = await DataDirectory.acquire(mkdtempSync(join(tmpdir(), 'toolwarden-')));
    return new OwnStores(data, await ensurePrograms(), new Supervisor(data.folder('logs')));
  }

  /** What the services need besides their stores. */
  get keys() {
    const { approvals_key, audit_key, gateway_key, operator_token } = this.data.state.secrets;
    return {
      TOOLWARDEN_APPROVALS_KEY: approvals_key,
      TOOLWARDEN_AUDIT_KEY: audit_key,
      TOOLWARDEN_GATEWAY_KEY: gateway_key,
      TOOLWARDEN_OPERATOR_TOKEN: operator_token,
    };
  }

  nats(configuration: string, env = {}) {
    return this.start('nats', (port) => [['-c'], `listen: "127.0.0.1:${port}"\n${configuration}`], env);
  }

  /** Three nodes with JetStream, named `0` to `2`. */
  async natsCluster() {
    const addresses: string[] = [];
    while (addresses.length < 3) addresses.push(`127.0.0.1:${await freePort()}`);
    const routes = JSON.stringify(addresses.map((address) => `nats://${address}`));
    const nodes = [];
    for (const [name, address] of addresses.entries()) {
      const cluster = `cluster { name: own, listen: "${address}", routes: ${routes} }`;
      nodes.push(await this.nats(`server_name: "${name}"\njetstream { store_dir: "." }\n${cluster}`));
    }
    return nodes;
  }

  redis(settings: string[] = [], tls?: Certificates) {
    const listening = (port: number) =>
      tls
        ? ['port 0', `tls-port ${port}`, 'tls-replication yes', `tls-ca-cert-file "${tls.ca}"`].concat(
            `tls-cert-file "${tls.server.cert}"`,
            `tls-key-file "${tls.server.key}"`,
          )
        : [`port ${port}`];
    return this.start('redis', (port) => [
      [],
      ['bind 127.0.0.1', ...listening(port), ...settings].join('\n'),
    ]);
  }

  /** With certificates, it takes only TLS, from the client that they name. Gives its URL. */
  async postgres(tls?: Certificates): Promise<string> {
    const port = await freePort();
    const { url, spec } = await preparePostgres(this.programs, this.data, port);
    if (tls) {
      const folder = join(this.data.root, 'postgres/data');
      const { uid, gid } = statSync(folder);
      const files = { 'server.crt': tls.server.cert, 'server.key': tls.server.key, 'root.crt': tls.ca };
      for (const [name, source] of Object.entries(files)) {
        copyFileSync(source, join(folder, name));
        chownSync(join(folder, name), uid, gid);
      }
      writeFileSync(
        join(folder, 'pg_hba.conf'),
        'hostssl all all 127.0.0.1/32 scram-sha-256 clientcert=verify-full\n',
      );
      spec.args.push('-c', 'ssl=on', '-c', 'ssl_ca_file=root.crt');
      // Its own check comes without a certificate.
      spec.isReady = async () =>
        /ready to accept connections/.test(readFileSync(join(this.data.root, 'logs/postgres.log'), 'utf8'));
    }
    await this.supervisor.startTier([spec]);
    return url;
  }

  async serve(service: string, env: Record<string, string>) {
    const replica = await serve(service, { ...this.keys, ...env });
    this.services.push(replica);
    return replica;
  }

  async close() {
    await Promise.all(this.services.map((replica) => replica.stop('SIGKILL')));
    await this.supervisor.stop();
    rmSync(this.data.root, { recursive: true, force: true });
  }

  private async start(store: string, configure: (port: number) => [string[], string], env = {}) {
    const port: number = await freePort();
    const name = `${store}-${port}`;
    const [flags, configuration] = configure(port);
    const args = [...flags, this.data.write(`${name}.conf`, `${configuration}\n`)];
    if (configuration.includes('sentinel monitor')) args.push('--sentinel');
    const options = { cwd: this.data.folder(name), env };
    await this.supervisor.startTier([
      { name, command: this.programs[store], args, options, isReady: () => accepts(port) },
    ]);
    return { port, address: `127.0.0.1:${port}`, pid: this.supervisor.pids[name][0] as number };
  }
}
