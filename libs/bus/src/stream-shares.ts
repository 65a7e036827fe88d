import type { StreamInfo } from 'nats';

// A workspace alone stops at four fifths of the stream, the next at four fifths of the rest, and so on.
const HELD_TO_FREE = 4;
const SUBJECT = /\.record\.(\d+)\.([^.]+)$/;

/** It has the message's size to the nearest power of two, since NATS tells only how many messages a subject has. */
export const recordSubject = (prefix: string, workspaceId: string, bytes: number): string =>
  `${prefix}.record.${2 ** Math.round(Math.log2(bytes))}.${workspaceId}`;

/** Below this, no workspace can be over its share. */
export const isCrowded = ({ state, config }: StreamInfo): boolean =>
  state.bytes >= HELD_TO_FREE * (config.max_bytes - state.bytes);

/** The workspaces that hold several times as much of the stream as is still free. */
export function workspacesOverShare({ state, config }: StreamInfo): Set<string> {
  const held = new Map<string, number>();
  let total = 0;
  for (const [subject, messages] of Object.entries(state.subjects ?? {})) {
    const [, size, workspaceId] = SUBJECT.exec(subject) ?? [];
    if (!workspaceId) continue;
    held.set(workspaceId, (held.get(workspaceId) ?? 0) + messages * Number(size));
    total += messages * Number(size);
  }
  const share = (HELD_TO_FREE * (config.max_bytes - state.bytes)) / state.bytes;
  return new Set([...held].flatMap(([workspaceId, bytes]) => (bytes / total >= share ? workspaceId : [])));
}
