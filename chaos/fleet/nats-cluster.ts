import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { serverConfiguration } from '@toolwarden/bus';
import type { DataDirectory } from '../../apps/cli/src/stack/data-directory';
import { freePort, LOOPBACK } from '../../apps/cli/src/stack/ports';
import type { ProcessSpec } from '../../apps/cli/src/stack/supervisor';

export const NODES = ['nats-1', 'nats-2', 'nats-3'];

interface Node {
  name: string;
  client: string;
  route: string;
  monitor: string;
}

interface Group {
  leader?: string;
  replicas?: { name: string; current: boolean }[];
}

/** The part of a node's /jsz that is read here. */
interface Report {
  meta_cluster?: Group;
  account_details?: { stream_detail?: { cluster?: Group }[] }[];
}

// The supervisor starts a dead node again at once, and this keeps it waiting while it is to stay down.
const WHEN_RELEASED = 'while [ -e held ]; do sleep 0.1; done; exec "$@"';

/** Three nodes with the settings that `up` gives its one. They are watched through their monitoring ports. */
export class NatsCluster {
  private constructor(
    private readonly data: DataDirectory,
    private readonly nodes: Node[],
  ) {}

  static async plan(data: DataDirectory): Promise<NatsCluster> {
    const address = async () => `${LOOPBACK}:${await freePort()}`;
    const nodes: Node[] = [];
    for (const name of NODES)
      nodes.push({ name, client: await address(), route: await address(), monitor: await address() });
    return new NatsCluster(data, nodes);
  }

  get url(): string {
    return this.nodes.map(({ client }) => `nats://${client}`).join(',');
  }

  specs(program: string): ProcessSpec[] {
    const { data } = this;
    const routes = this.nodes.map(({ route }) => `nats://${route}`);
    return this.nodes.map((node) => {
      const configuration = {
        ...(JSON.parse(serverConfiguration(data.state.secrets.bus, node.client)) as object),
        server_name: node.name,
        http: node.monitor,
        cluster: { name: 'chaos', listen: node.route, routes },
      };
      const file = data.write(`${node.name}.conf`, `${JSON.stringify(configuration, null, 2)}\n`);
      return {
        name: node.name,
        command: 'sh',
        args: ['-c', WHEN_RELEASED, 'sh', program, '-c', file],
        options: { cwd: data.folder(node.name), env: { PATH: process.env.PATH } },
        isReady: async () => !!(await reportOf(node)).meta_cluster?.leader,
      };
    });
  }

  /** Until it is released, the node will not come back from a death. */
  hold(name: string): () => void {
    const file = this.data.write(join(name, 'held'), '');
    return () => rmSync(file);
  }

  /** Throws unless the stream has a leader, and both other nodes are up to date with it. */
  async streamLeader(): Promise<string> {
    for (const node of this.nodes) {
      const [stream] =
        (await reportOf(node)).account_details?.flatMap((own) => own.stream_detail ?? []) ?? [];
      if (stream?.cluster?.leader !== node.name) continue;
      const current = stream.cluster.replicas?.filter((replica) => replica.current) ?? [];
      if (current.length === NODES.length - 1) return node.name;
      throw new Error(`only ${current.length + 1} of the stream's replicas are up to date`);
    }
    throw new Error('the stream has no leader');
  }
}

function reportOf({ monitor }: Node): Promise<Report> {
  return fetch(`http://${monitor}/jsz?streams=true`, { signal: AbortSignal.timeout(2_000) })
    .then((response) => response.json() as Promise<Report>)
    .catch(() => ({}));
}
