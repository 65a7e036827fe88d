import { ensurePrograms } from '../stack/programs';
import { columns, type Output } from '../terminal/output';

export async function setup(output: Output): Promise<void> {
  const { nats, redis, postgres } = await ensurePrograms();
  const found = { nats, redis, postgres };
  output.result(found, columns(Object.entries(found)));
}
