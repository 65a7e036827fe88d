import { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import {
  type ArgumentCheck,
  compileArgumentCheck,
  type FilledRequest,
  fillTemplate,
} from '@toolwarden/actions';
import { type DispatchResult, invalidRequest, type JsonObject, LIMITS } from '@toolwarden/contracts';
import { traceHeaders } from '@toolwarden/telemetry';
import { LRUCache } from 'lru-cache';
import { ArtifactStore, type StoredArtifact } from '../artifacts/artifact-store';
import type { Caller } from '../callers/callers';
import type { Scrubber } from '../credentials/scrubber';
import type { ActionEntry } from '../directory/directory';
import { Channels } from '../outbound/channels';
import { headerOf, type Incoming, readUpTo } from '../outbound/dial';
import { UpstreamFailure } from '../outbound/upstream-failure';
import { type Ending, endingOfAnswer, endingOfFailure } from './endings';

export interface Parcel {
  action: ActionEntry;
  request: FilledRequest;
  artifact: StoredArtifact | undefined;
}

const SHOWN_HEADERS = ['content-type', 'location', 'etag', 'retry-after'];

/** Turns an action and its arguments into an HTTP request, and its answer into an ending. */
@Injectable()
export class ActionSender {
  private readonly checks = new LRUCache<string, ArgumentCheck, JsonObject>({
    max: 1_000,
    memoMethod: (_revision, _stale, { context }) => compileArgumentCheck(context),
  });

  constructor(
    private readonly channels: Channels,
    private readonly artifacts: ArtifactStore,
  ) {}

  /** Refuses what could not be sent, before anyone is asked to approve it. */
  async pack(
    { key }: Caller,
    action: ActionEntry,
    given: JsonObject,
    digest: string | undefined,
  ): Promise<Parcel> {
    if (action.request.artifact !== (digest !== undefined))
      throw invalidRequest([
        { field: 'artifact', message: digest ? 'is not taken by this action' : 'is required' },
      ]);
    const request = this.fill(action, given);
    return {
      action,
      request,
      artifact: digest === undefined ? undefined : await this.artifacts.find(key, digest),
    };
  }

  fill(action: ActionEntry, given: JsonObject): FilledRequest {
    this.checks.memo(action.revision, { context: action.input_schema })(given);
    return fillTemplate(action.request, given);
  }

  /** Follows no redirect, since the upstream may have acted before it sent one. */
  async send({ span }: Caller, { action, request, artifact }: Parcel, operationId: string): Promise<Ending> {
    const headers = {
      ...request.headers,
      ...traceHeaders(span),
      'idempotency-key': operationId,
      ...(artifact && headersOf(artifact)),
    };
    const body = artifact
      ? () => Readable.from(this.artifacts.read(artifact), { objectMode: false })
      : request.body;
    try {
      const channel = this.channels.to(action, new URL(action.request.url));
      const signal = AbortSignal.timeout(action.timeout_seconds * 1000);
      const answer = await channel.send(request.url, { method: request.method, headers, body, signal });
      return endingOfAnswer(await resultOf(answer, channel.scrubber));
    } catch (error) {
      return endingOfFailure(UpstreamFailure.from(error));
    }
  }
}

function headersOf({ digest, size }: StoredArtifact): Record<string, string> {
  const base64 = Buffer.from(digest.slice('sha256:'.length), 'hex').toString('base64');
  return { 'content-length': String(size), 'content-digest': `sha-256=:${base64}:` };
}

async function resultOf(answer: Incoming, scrubber: Scrubber): Promise<DispatchResult> {
  const { text, isWhole } = await readUpTo(answer.body, LIMITS.resultBytes + scrubber.longest);
  const scrubbed = scrubber.text(text);
  // Where the text is cut off, it could end in the first half of a secret.
  const safe = Buffer.from(
    isWhole ? scrubbed : scrubbed.slice(0, Math.max(scrubbed.length - scrubber.longest, 0)),
  );
  const shown = SHOWN_HEADERS.filter((name) => name in answer.headers);
  return {
    status: answer.statusCode,
    headers: Object.fromEntries(shown.map((name) => [name, scrubber.text(headerOf(answer, name) ?? '')])),
    body: safe.toString('utf8', 0, LIMITS.resultBytes),
    truncated: !isWhole || safe.length > LIMITS.resultBytes,
  };
}
