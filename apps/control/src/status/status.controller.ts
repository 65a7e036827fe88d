import { Controller } from '@nestjs/common';
import { Bus, RecordStream } from '@toolwarden/bus';
import { type FleetStatus, fleetStatusSchema, type ReplicaStatus } from '@toolwarden/contracts';
import { Route } from '@toolwarden/service';

@Controller()
export class StatusController {
  constructor(
    private readonly bus: Bus,
    private readonly stream: RecordStream,
  ) {}

  @Route({
    method: 'GET',
    path: '/api/workspace/firewall/status',
    caller: 'viewer',
    summary: 'The replicas that answer, their stores, and the event stream',
    response: fleetStatusSchema,
  })
  async status(): Promise<FleetStatus> {
    const [replicas, stream] = await Promise.all([
      this.bus.gather<ReplicaStatus>('internal.status').catch(() => []),
      this.stream.status().catch(() => null),
    ]);
    return { replicas, stream };
  }
}
