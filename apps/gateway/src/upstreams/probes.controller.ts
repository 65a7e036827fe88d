import { Controller } from '@nestjs/common';
import { Refusal, serverProbeSchema } from '@toolwarden/contracts';
import { Answers, type BusRequest, messageIn } from '@toolwarden/service';
import { Directory } from '../directory/directory';
import { UpstreamPool } from './upstream-pool';

@Controller()
export class ProbesController {
  constructor(
    private readonly directory: Directory,
    private readonly pool: UpstreamPool,
  ) {}

  @Answers('internal.servers.probe')
  async probe(request: BusRequest): Promise<object> {
    const { workspace_id, name } = messageIn(request, serverProbeSchema);
    const server = (await this.directory.read(workspace_id)).servers.get(name);
    if (!server) throw new Refusal('conflict', "the server is no longer in the gateway's file");
    await this.pool.probe(server);
    return {};
  }
}
