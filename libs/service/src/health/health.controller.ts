import { hostname } from 'node:os';
import { Controller, Header, Inject } from '@nestjs/common';
import { Refusal, type ReplicaStatus, type ServiceName } from '@toolwarden/contracts';
import { prometheusText } from '@toolwarden/telemetry';
import { Closing } from '../closing';
import { Route } from '../http/route';
import { Answers } from '../nats/answers';
import { SERVICE_NAME } from '../providers';
import { Stores } from './stores';

@Controller()
export class HealthController {
  constructor(
    @Inject(SERVICE_NAME) private readonly service: ServiceName,
    private readonly stores: Stores,
    private readonly closing: Closing,
  ) {}

  @Route({ method: 'GET', path: '/healthz', caller: 'anyone', summary: 'Whether the process runs' })
  health(): { status: 'ok' } {
    return { status: 'ok' };
  }

  @Route({
    method: 'GET',
    path: '/readyz',
    caller: 'anyone',
    summary: 'Whether the stores that it needs answer, and it is not stopping',
  })
  async readiness(): Promise<{ status: 'ok' }> {
    if (this.closing.isAnnounced) throw new Refusal('unavailable', 'this replica is stopping');
    const { ready, stores } = await this.stores.check();
    if (ready) return { status: 'ok' };
    const silent = Object.entries(stores).flatMap(([name, up]) => (up ? [] : name));
    throw new Refusal('unavailable', `no answer from ${silent.join(', ')}`);
  }

  @Route({
    method: 'GET',
    path: '/metrics',
    caller: 'anyone',
    summary: 'Metrics, in the Prometheus text format',
  })
  @Header('content-type', 'text/plain; version=0.0.4; charset=utf-8')
  metrics(): Promise<string> {
    return prometheusText();
  }

  @Answers('internal.status')
  async status(): Promise<ReplicaStatus> {
    return {
      service: this.service,
      instance: `${hostname()}:${process.pid}`,
      ...(await this.stores.check()),
    };
  }
}
