export interface Request {
  kind: 'evaluate' | 'evaluate_plan' | 'outcome' | 'approval';
  message: object;
  headers: Record<string, string>;
  timeoutMs: number;
  signal?: AbortSignal | undefined;
}

/** Gives the parsed reply, which may be an error reply, and throws when there is none. */
export interface Transport {
  send(request: Request): Promise<unknown>;
  close(): Promise<void>;
}
