import { Injectable } from '@nestjs/common';
import { type Break, GENESIS, type Link, Signer } from '@toolwarden/chain';
import type { Checkpoint } from '@toolwarden/contracts';
import { LRUCache } from 'lru-cache';
import type { EntityManager } from 'typeorm';
import { readLastLink } from '../storage/chain-ends';

export interface Head {
  link: Link;
  /** Undefined for a chain that has no entry yet, or is broken. */
  signed?: Checkpoint | undefined;
  broken?: Break;
  /** For the next head to carry, `broken` included. Undefined for none. */
  breaks: number | undefined;
}

interface Row {
  workspace_id: string;
  seq: number;
  head: string | null;
}

// In a fixed order, so that two replicas cannot each hold a lock that the other needs.
const LOCK = `
  INSERT INTO chains (workspace_id) SELECT id FROM unnest($1::uuid[]) AS id ORDER BY id
  ON CONFLICT (workspace_id) DO UPDATE SET seq = chains.seq
  RETURNING workspace_id, seq::float8, head`;

const MOVE = `
  UPDATE chains SET seq = moved.seq, head = moved.head
  FROM unnest($1::uuid[], $2::bigint[], $3::text[]) AS moved (workspace_id, seq, head)
  WHERE chains.workspace_id = moved.workspace_id`;

/**
 * Each chain's head is signed at every append, and checked before the next. Otherwise whoever rewrote
 * a chain in the database would only have to wait for us to sign it.
 */
@Injectable()
export class Heads {
  private readonly lastSigned = new LRUCache<string, { text: string; signed: Checkpoint }>({ max: 10_000 });

  constructor(private readonly signer: Signer) {}

  async lock(manager: EntityManager, workspaceIds: string[]): Promise<Map<string, Head>> {
    const heads = new Map<string, Head>();
    for (const row of await manager.query<Row[]>(LOCK, [workspaceIds])) {
      const head = this.examine(row);
      if (head.broken?.cause === 'unsigned') {
        // The record must go on, from wherever it stands.
        head.link = (await readLastLink(manager, row.workspace_id)) ?? GENESIS;
        head.broken.found_seq = head.link.seq;
      }
      heads.set(row.workspace_id, head);
    }
    return heads;
  }

  /** Without the lock, a head that has just moved may seem rolled back. */
  async peek(manager: EntityManager, workspace_id: string): Promise<Head> {
    const [row = { workspace_id, seq: 0, head: null }] = await manager.query<Row[]>(
      'SELECT workspace_id, seq::float8, head FROM chains WHERE workspace_id = $1',
      [workspace_id],
    );
    return this.examine(row);
  }

  async move(manager: EntityManager, heads: Checkpoint[]): Promise<void> {
    await manager.query(MOVE, [
      heads.map(({ workspace_id }) => workspace_id),
      heads.map(({ seq }) => seq),
      heads.map((head) => JSON.stringify(head)),
    ]);
  }

  /** Only once they are committed. */
  remember(heads: Checkpoint[]): void {
    for (const signed of heads)
      this.lastSigned.set(signed.workspace_id, { text: JSON.stringify(signed), signed });
  }

  private examine({ workspace_id, seq, head }: Row): Head {
    const ours = this.lastSigned.get(workspace_id);
    const signed = head === ours?.text ? ours.signed : this.signer.recognise(head, 'head', workspace_id);
    const link = signed ?? GENESIS;
    const [found, remembered] = [signed?.breaks ?? 0, ours?.signed.breaks ?? 0];
    const breaks = Math.max(found, remembered) + 1;
    if ((head !== null && !signed) || seq !== link.seq)
      return { link, breaks, broken: { cause: 'unsigned', found_seq: seq } };

    const { seq: signed_seq, hash } = ours?.signed ?? GENESIS;
    // A head from before a break may be further on than ours, and would take the break's note away.
    if (seq < signed_seq || (seq === signed_seq && link.hash !== hash) || found < remembered)
      return { link, signed, breaks, broken: { cause: 'rolled_back', found_seq: seq, signed_seq } };
    return { link, signed, breaks: signed?.breaks };
  }
}
