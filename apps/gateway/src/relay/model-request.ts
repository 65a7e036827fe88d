import { createHash } from 'node:crypto';
import {
  decodeText,
  invalidRequest,
  isJsonObject,
  type JsonObject,
  LIMITS,
  MODEL_PREFIX,
  modelNameSchema,
  Refusal,
  refuseManyValues,
  validate,
  withApprovalHeaders,
} from '@toolwarden/contracts';
import { readBody } from '@toolwarden/service';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Caller } from '../callers/callers';
import { readJson, writeJson } from '../exact-json';
import type { Guardrails } from '../guardrails/guardrails';
import type { ModelApi } from './apis/model-api';
import { RelayStop } from './stops';

const WHAT = 'a request to a model';
const namedSchema = z.object({ model: modelNameSchema });

/** What a client asks of a model. It goes on as the bytes that came, unless something had to change. */
export class ModelRequest {
  readonly body: JsonObject;
  readonly model: string;
  isChanged = false;

  private constructor(
    readonly api: ModelApi,
    private readonly bytes: Buffer,
    readonly approvalId: string | undefined,
  ) {
    const text = decodeText(bytes);
    refuseManyValues(text, LIMITS.modelRequestValues, WHAT);
    const body = readJson(text);
    if (!isJsonObject(body)) throw invalidRequest([{ field: '', message: 'must be a JSON object' }]);
    // Some servers read a field in any case, and would get what we passed over.
    const read = ['model', 'stream', ...api.textFields];
    const misspelt = Object.keys(body).find(
      (name) => !read.includes(name) && read.includes(name.toUpperCase().toLowerCase()),
    );
    if (misspelt) throw invalidRequest([{ field: misspelt, message: 'must be in lower case' }]);
    this.body = body;
    this.model = validate(namedSchema, { model: body.model }).model;
  }

  static async read(api: ModelApi, request: FastifyRequest): Promise<ModelRequest> {
    const { headers } = request;
    if ((headers['content-encoding'] ?? 'identity') !== 'identity')
      throw new Refusal('invalid_request', 'a request to a model must not be compressed');
    const bytes = await readBody(request, LIMITS.modelRequestBytes, WHAT);
    const asked: { approval_id?: string } = {};
    withApprovalHeaders(asked, (name) => headers[name]?.toString() || undefined);
    return new ModelRequest(api, bytes, asked.approval_id?.toLowerCase());
  }

  get toSend(): string | Uint8Array {
    return this.isChanged ? writeJson(this.body) : this.bytes;
  }

  /** A stored format: held replies are found by it. */
  digestFor({ key }: Caller): string {
    const owner = JSON.stringify([key.workspace_id, key.subject, this.api.path]);
    return createHash('sha256').update(owner).update(this.bytes).digest('hex');
  }

  async screen(guardrails: Guardrails, caller: Caller): Promise<void> {
    const { body, api } = this;
    const place = { tool_name: MODEL_PREFIX + this.model, stage: 'inbound' } as const;
    const { objection } = await guardrails.screen(caller, place, undefined, async (screening) => {
      for (const field of api.textFields) {
        const given = body[field] ?? null;
        const screened = await screening.content(given);
        if (screened !== given) [body[field], this.isChanged] = [screened, true];
      }
    });
    if (objection) throw RelayStop.request(objection, { reason_code: 'guardrail' });
  }
}
