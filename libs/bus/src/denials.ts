import type { Bus } from './bus';

export interface Denial {
  operation: 'publish' | 'subscribe';
  subject: string;
}

/** Until the bus closes. NATS keeps the connection when it refuses, so a refusal would otherwise go unseen. */
export async function onDenial(bus: Bus, listener: (denial: Denial) => void): Promise<void> {
  for await (const { permissionContext: denied } of bus.connection.status()) {
    if (denied)
      listener({
        operation: denied.operation === 'publish' ? 'publish' : 'subscribe',
        subject: denied.subject,
      });
  }
}
