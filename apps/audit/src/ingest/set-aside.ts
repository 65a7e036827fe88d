import { hash } from 'node:crypto';
import { idSchema } from '@toolwarden/contracts';
import type { EntityManager } from 'typeorm';
import { NIL, v5 as uuidFromName } from 'uuid';
import type { IncomingEvent, Unreadable } from './incoming-event';
import { ownEvent } from './own-event';

const NOTE_IDS = 'b1d0c6a4-52e7-4f0b-8c39-7a64e2d95f18';

const KEEP = `
  INSERT INTO unreadable_events SELECT *, $4 FROM unnest($1::uuid[], $2::text[], $3::bytea[]) ORDER BY 1, 2
  ON CONFLICT DO NOTHING`;

/** Keeps the lines apart, since nothing redacted them, and gives the events that stand for them in the chain. */
export async function setAside(manager: EntityManager, unreadable: Unreadable[]): Promise<IncomingEvent[]> {
  const strays = unreadable.map(({ workspaceId, line, cause }) => ({
    workspaceId: idSchema.lowercase().safeParse(workspaceId).data ?? NIL,
    bytes: line,
    digest: `sha256:${hash('sha256', line)}`,
    cause,
  }));
  await manager.query(KEEP, [
    strays.map(({ workspaceId }) => workspaceId),
    strays.map(({ digest }) => digest),
    strays.map(({ bytes }) => bytes),
    new Date(),
  ]);
  return strays.map(({ workspaceId, bytes, digest, cause }) => {
    const id = uuidFromName(workspaceId + digest, NOTE_IDS);
    return ownEvent(workspaceId, 'event.set_aside', { digest, bytes: bytes.length, cause }, id);
  });
}
