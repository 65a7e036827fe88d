import { Controller } from '@nestjs/common';
import { Bus } from '@toolwarden/bus';
import {
  type KeyRing,
  type KeyRings,
  keyRingsSchema,
  type Sweep,
  sweepSchema,
  type Swept,
  sweptSchema,
} from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { type SealedColumn, sweep } from '@toolwarden/sealing';
import { Route, ValidBody } from '@toolwarden/service';
import { log } from '@toolwarden/telemetry';

@Controller()
export class SealingController {
  // Not through `Changes`: a credential stays what it was, so no revision and no event follows.
  private readonly credentials = [
    this.credentialsIn('mcp_servers', 'endpoint'),
    this.credentialsIn('actions', "request->>'url'"),
    this.credentialsIn('providers', 'base_url'),
  ];

  constructor(
    private readonly bus: Bus,
    private readonly database: Database,
  ) {}

  @Route({
    method: 'GET',
    path: '/api/sealing',
    caller: 'operator',
    summary: 'The ids of the sealing keys that each replica holds',
    response: keyRingsSchema,
  })
  async rings(): Promise<KeyRings> {
    return { replicas: await this.bus.gather<KeyRing>('internal.sealing.rings') };
  }

  @Route({
    method: 'POST',
    path: '/api/sealing/sweep',
    caller: 'operator',
    summary: 'Count the next sealed values by their key, or seal them anew',
    body: sweepSchema,
    response: sweptSchema,
  })
  async sweep(@ValidBody() step: Sweep): Promise<Swept> {
    const { tables_of, reseal_with } = step;
    const swept = await (tables_of === 'control'
      ? sweep(this.database, this.credentials, step)
      : this.bus.ask<Swept>(`internal.sealing.${tables_of}`, step));
    if (swept.resealed > 0) log.info({ tables_of, reseal_with, values: swept.resealed }, 'sealed anew');
    return swept;
  }

  /** Only the gateway can open one, and it gives it back sealed. */
  private credentialsIn(table: string, url: string): SealedColumn {
    return {
      table,
      column: 'sealed_auth',
      context: { workspace_id: 'workspace_id', url },
      reseal: async (before, field, key_id) => {
        const origin = URL.parse(field('url'))?.origin ?? '';
        const place = { workspace_id: field('workspace_id'), id: field('id'), origin };
        const { sealed } = await this.bus.ask<{ sealed?: string }>('internal.credentials.reseal', {
          ...place,
          key_id,
          sealed: before.toString('base64'),
        });
        return sealed ? Buffer.from(sealed, 'base64') : undefined;
      },
    };
  }
}
