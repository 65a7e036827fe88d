import { finished } from 'node:stream/promises';
import type { Client } from 'pg';
import { from as copyFrom } from 'pg-copy-streams';
import type { EntityManager } from 'typeorm';

const SPECIAL = /[\\\t\n\r]/g;
const ESCAPES: Record<string, string> = { '\\': '\\\\', '\t': '\\t', '\n': '\\n', '\r': '\\r' };

/** Inserts with COPY, within the manager's transaction. It costs the server far less than an INSERT. */
export async function copyRows(
  manager: EntityManager,
  table: string,
  columns: string[],
  rows: (string | undefined)[][],
): Promise<void> {
  const client = (await manager.queryRunner?.connect()) as Client;
  const stream = client.query(copyFrom(`COPY ${table} (${columns.join(', ')}) FROM STDIN`));
  await finished(stream.end(rows.map((row) => row.map(toField).join('\t')).join('\n')));
}

function toField(value: string | undefined): string {
  return value?.replace(SPECIAL, (character) => ESCAPES[character] ?? character) ?? '\\N';
}
