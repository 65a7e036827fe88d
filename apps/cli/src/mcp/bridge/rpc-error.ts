import { ProtocolErrorCode, SdkHttpError } from '@modelcontextprotocol/client';
import { errorReplySchema, messageOf } from '@toolwarden/contracts';
import { z } from 'zod';

export interface RpcError {
  code: number;
  message: string;
  data?: unknown;
}

const rpcReplySchema = z.object({
  error: z.object({ code: z.int(), message: z.string(), data: z.unknown().optional() }),
});

const ours = (cause: string): RpcError => ({
  code: ProtocolErrorCode.InternalError,
  message: `Toolwarden: ${cause}`,
});

/** Why a request got no answer, for a client that sees no HTTP. */
export function rpcErrorOf(error: unknown): RpcError {
  if (!(error instanceof SdkHttpError)) return ours(messageOf(error));
  const reply = jsonIn(error.data.text);
  const rpc = rpcReplySchema.safeParse(reply).data;
  if (rpc) return rpc.error;
  const refusal = errorReplySchema.safeParse(reply).data?.error;
  if (!refusal) return ours(`TOOLWARDEN_URL answered HTTP ${error.status}, and not as the gateway does`);
  const refused = refusal.code === 'unauthenticated' ? 'the key' : 'the request';
  return { ...ours(`the gateway refused ${refused}: ${refusal.message}`), data: refusal };
}

function jsonIn(text: unknown): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    return undefined;
  }
}
