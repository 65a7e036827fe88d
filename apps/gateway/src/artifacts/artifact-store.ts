import { createHash, randomUUID } from 'node:crypto';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { KeyContext } from '@toolwarden/configuration';
import { type Artifact, LIMITS, Refusal } from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { Sealer } from '@toolwarden/sealing';
import { RecurringJob } from '@toolwarden/service';
import { inChunks } from './chunks';

export interface StoredArtifact {
  id: string;
  digest: string;
  size: number;
}

const UPLOADS_AT_ONCE = 16;
const SWEEP_MS = 60_000;

const BEGIN = `
  INSERT INTO artifacts (id, workspace_id, subject, size, expires_at)
  SELECT $3, $1, $2, 0, clock_timestamp() + interval '5 minutes'
  WHERE (SELECT count(*) FROM artifacts WHERE workspace_id = $1 AND subject = $2 AND digest IS NULL) < ${UPLOADS_AT_ONCE}
  RETURNING id`;
const ADD_CHUNK = 'INSERT INTO artifact_chunks (artifact_id, number, sealed) VALUES ($1, $2, $3)';
const COMPLETE = `
  UPDATE artifacts SET (digest, size, expires_at) = ($2, $3, clock_timestamp() + interval '${LIMITS.artifactSeconds} seconds')
  WHERE id = $1 RETURNING expires_at`;
// The oldest give way. Each counts as 1 MiB at least, which bounds their number too.
const MAKE_ROOM = `
  DELETE FROM artifacts WHERE id IN (
    SELECT id FROM (
      SELECT id, sum(greatest(size, 1048576)) OVER (ORDER BY expires_at DESC) AS total
      FROM artifacts WHERE workspace_id = $1 AND subject = $2 AND digest IS NOT NULL
    ) kept WHERE total > ${LIMITS.storedArtifactBytes}
  )`;
const FIND = `
  SELECT id, digest, size::float8 FROM artifacts
  WHERE workspace_id = $1 AND subject = $2 AND digest = $3 AND expires_at > clock_timestamp()
  ORDER BY expires_at DESC LIMIT 1`;
const READ_CHUNK = 'SELECT sealed FROM artifact_chunks WHERE artifact_id = $1 AND number = $2';
// The hour's grace outlasts any operation that began in time.
const SWEEP = `
  DELETE FROM artifacts WHERE id IN (
    SELECT id FROM artifacts
    WHERE expires_at < clock_timestamp() - CASE WHEN digest IS NULL THEN interval '0' ELSE interval '1 hour' END
    LIMIT 20
  ) RETURNING id`;

export const placeOf = (id: string, number: number): string => `part ${number} of the artifact ${id}`;

/** Keeps each subject's uploads in PostgreSQL, sealed, so that any replica can send them. */
@Injectable()
export class ArtifactStore implements OnModuleInit, OnModuleDestroy {
  private readonly sweeps = new RecurringJob('could not delete old artifacts', async () => {
    if ((await this.database.prepared('sweep artifacts', SWEEP, [])).length > 0) this.sweeps.wake();
  });

  constructor(
    private readonly database: Database,
    private readonly sealer: Sealer,
  ) {}

  onModuleInit(): void {
    this.sweeps.start(SWEEP_MS);
  }

  onModuleDestroy(): Promise<void> {
    return this.sweeps.stop();
  }

  async store({ workspace_id, subject }: KeyContext, bytes: AsyncIterable<Buffer>): Promise<Artifact> {
    const [id, hash] = [randomUUID(), createHash('sha256')];
    const begun = await this.database.prepared('begin artifact', BEGIN, [workspace_id, subject, id]);
    if (begun.length === 0)
      throw new Refusal('rate_limited', `a subject may have ${UPLOADS_AT_ONCE} uploads going at once`);
    try {
      let [size, number] = [0, 0];
      for await (const chunk of inChunks(bytes)) {
        refuseOversizedArtifact((size += chunk.length));
        hash.update(chunk);
        await this.database.prepared('add chunk', ADD_CHUNK, [
          id,
          number,
          this.sealer.sealBytes(placeOf(id, number++), chunk),
        ]);
      }
      const artifact = `sha256:${hash.digest('hex')}`;
      const [stored] = await this.database.prepared<{ expires_at: Date }>('complete artifact', COMPLETE, [
        id,
        artifact,
        size,
      ]);
      if (!stored) throw new Refusal('unavailable', 'the upload took too long');
      await this.database.prepared('make room', MAKE_ROOM, [workspace_id, subject]);
      return { artifact, size, expires_at: stored.expires_at.toISOString() };
    } catch (error) {
      await this.database.manager.query('DELETE FROM artifacts WHERE id = $1', [id]).catch(() => undefined);
      throw error;
    }
  }

  async find({ workspace_id, subject }: KeyContext, digest: string): Promise<StoredArtifact> {
    const [artifact] = await this.database.prepared<StoredArtifact>('find artifact', FIND, [
      workspace_id,
      subject,
      digest,
    ]);
    if (!artifact)
      throw new Refusal(
        'not_found',
        'artifact: this subject has no upload with that digest; upload it again',
      );
    return artifact;
  }

  /** The last part comes only if the whole has the digest, so other bytes never arrive complete. */
  async *read({ id, digest, size }: StoredArtifact): AsyncGenerator<Buffer> {
    const hash = createHash('sha256');
    for (let [number, left] = [0, size]; ; number++) {
      const [row] = await this.database.prepared<{ sealed: Buffer }>('read chunk', READ_CHUNK, [id, number]);
      const chunk = row ? this.sealer.openBytes(placeOf(id, number), row.sealed) : Buffer.alloc(0);
      hash.update(chunk);
      const isLast = (left -= chunk.length) <= 0 || !row;
      if (isLast && (left !== 0 || `sha256:${hash.digest('hex')}` !== digest))
        throw new Error(`the artifact ${id} has been altered`);
      yield chunk;
      if (isLast) return;
    }
  }
}

export function refuseOversizedArtifact(size: number): void {
  if (size > LIMITS.artifactBytes)
    throw new Refusal('too_large', `an artifact may be at most ${LIMITS.artifactBytes} bytes`);
}
