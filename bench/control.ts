import { setTimeout } from 'node:timers/promises';
import type { StackInfo } from '@toolwarden/harness';

/** `path` is below /api/workspace/firewall. */
export async function control<Reply>(
  info: StackInfo,
  path: string,
  body?: object,
  method = body ? 'POST' : 'GET',
): Promise<Reply> {
  const response = await fetch(`${info.control_url}/api/workspace/firewall/${path}`, {
    method,
    headers: { authorization: `Bearer ${info.admin_token}` },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Reply;
}

/** Until `anomaly` has read the whole stream. */
export async function awaitReading({ audit_urls }: StackInfo): Promise<void> {
  while (!/^toolwarden_anomaly_lag 0$/m.test(await (await fetch(`${audit_urls[0]}/metrics`)).text()))
    await setTimeout(25);
}
