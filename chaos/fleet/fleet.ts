import { DataDirectory } from '../../apps/cli/src/stack/data-directory';
import { freePort, LOOPBACK } from '../../apps/cli/src/stack/ports';
import { ensurePrograms } from '../../apps/cli/src/stack/programs';
import { prepareServices } from '../../apps/cli/src/stack/services';
import { prepareStores } from '../../apps/cli/src/stack/stores';
import { type ProcessSpec, Supervisor } from '../../apps/cli/src/stack/supervisor';
import { type Journal, now } from '../history';
import { NatsCluster, NODES } from './nats-cluster';
import { replicaName, REPLICAS } from './replicas';

/** What `up` runs, but on a NATS cluster. Its supervisor starts dead processes again, and nothing else helps it. */
export class Fleet {
  private readonly specs: ProcessSpec[] = [];
  private readonly supervisor: Supervisor;

  private constructor(
    readonly data: DataDirectory,
    readonly cluster: NatsCluster,
    private readonly ports: { gatewayPort: number; controlPort: number },
    journal: Journal,
  ) {
    this.supervisor = new Supervisor(data.folder('logs'));
    this.supervisor.onDeath = (name) => void journal.deaths.push({ name, at: now() });
  }

  static async plan(directory: string, journal: Journal): Promise<Fleet> {
    const data = await DataDirectory.acquire(directory);
    const ports = { gatewayPort: await freePort(), controlPort: await freePort() };
    return new Fleet(data, await NatsCluster.plan(data), ports, journal);
  }

  get gatewayUrl(): string {
    return `http://${LOOPBACK}:${this.ports.gatewayPort}`;
  }

  get controlUrl(): string {
    return `http://${LOOPBACK}:${this.ports.controlPort}`;
  }

  /** `environment` is added to each service's. */
  async start(environment: NodeJS.ProcessEnv): Promise<void> {
    const programs = await ensurePrograms();
    const { addresses, specs } = await prepareStores(programs, this.data);
    await this.startTier([
      ...this.cluster.specs(programs.nats),
      ...specs.filter(({ name }) => name !== 'nats'),
    ]);

    const services = await prepareServices(
      this.data,
      { ...addresses, NATS_URL: this.cluster.url },
      {
        ...this.ports,
        evaluators: REPLICAS.evaluation,
        approvalReplicas: REPLICAS.approvals,
        anomalyReplicas: REPLICAS.anomaly,
      },
    );
    await this.startTier(
      services.map((spec) => ({
        ...spec,
        name: replicaName(spec.name, services.filter(({ name }) => name === spec.name).indexOf(spec)),
        options: {
          env: { ...spec.options.env, ...environment, TOOLWARDEN_STREAM_REPLICAS: String(NODES.length) },
        },
      })),
    );
  }

  /** Throws unless the process is up. */
  async pidOf(name: string): Promise<number> {
    const isReady = await this.specs.find((spec) => spec.name === name)?.isReady();
    const pid = this.supervisor.pids[name]?.[0];
    if (!isReady || !pid) throw new Error(`${name} is not up`);
    return pid;
  }

  stop(): Promise<void> {
    return this.supervisor.stop();
  }

  private startTier(specs: ProcessSpec[]): Promise<void> {
    this.specs.push(...specs);
    return this.supervisor.startTier(specs);
  }
}
