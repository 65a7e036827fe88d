import { createHash } from 'node:crypto';
import { Client } from 'pg';
import { connectAsService, sql } from './stack';
import type { Workspace } from './workspace';

/** Recomputes a workspace's chain from the stored text, by the formula in the docs. Gives its length. */
export async function expectWholeChain({ stack, id }: Workspace) {
  const rows = await sql(
    stack.stores.DATABASE_URL,
    'SELECT seq, hash, body FROM events WHERE workspace_id = $1 ORDER BY seq',
    [id],
  );
  let previous = '0'.repeat(64);
  rows.forEach(({ seq, hash, body }, index) => {
    previous = createHash('sha256')
      .update(`${previous}\n${index + 1}\n${body}`)
      .digest('hex');
    expect([Number(seq), hash]).toEqual([index + 1, previous]);
  });
  return rows.length;
}

/** As a service would, and whatever the lines hold. */
export async function putOnStream({ stack, id }: Workspace, lines: string[]) {
  const connection = await connectAsService(stack);
  await connection.jetstream().publish(`firewall.v1.record.${id}`, lines.join('\n'));
  await connection.close();
}

/** Lets statements change a workspace's entries as rows of a table `events`, and stores what they leave. */
export async function tamperWithEntries({ stack, id }: Workspace, statement: string, ...values: unknown[]) {
  const client = new Client(stack.stores.DATABASE_URL);
  await client.connect();
  try {
    await client.query('BEGIN');
    await client.query('SELECT FROM chains WHERE workspace_id = $1 FOR UPDATE', [id]);
    await client.query('CREATE TEMPORARY TABLE events AS SELECT * FROM events WHERE workspace_id = $1', [id]);
    const { rows } = await client.query(statement, [id, ...values]);
    await client.query('DELETE FROM event_blocks WHERE workspace_id = $1', [id]);
    await client.query(`
      INSERT INTO event_blocks SELECT week, workspace_id, seq, seq, now(), hash || ' ' || body, '[]' FROM events;
      COMMIT`);
    return rows;
  } finally {
    await client.end();
  }
}
