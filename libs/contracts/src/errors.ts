import { z } from 'zod';

export const HTTP_STATUS = {
  invalid_request: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  rate_limited: 429,
  unavailable: 503,
} as const;
export type ErrorCode = keyof typeof HTTP_STATUS;

export const problemSchema = z.object({
  field: z.string().describe('Such as `rules[2].verdict`; empty when the whole input is at fault'),
  message: z.string(),
  line: z.int().optional(),
  column: z.int().optional(),
});
export type Problem = z.infer<typeof problemSchema>;

export const errorReplySchema = z.object({
  allowed: z.literal(false),
  error: z.object({
    id: z.string().describe('The service logs the error under this id'),
    code: z.enum(Object.keys(HTTP_STATUS) as ErrorCode[]),
    message: z.string(),
    retryable: z.boolean(),
    problems: z.array(problemSchema).optional(),
  }),
});
export type ErrorReply = z.infer<typeof errorReplySchema>;

/** An error whose message is meant for the caller. Anything else that is thrown reaches them as `unavailable`. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly problems: Problem[] | undefined;
  /** Set when another service has already logged it. */
  readonly id: string | undefined;

  constructor(
    readonly code: ErrorCode,
    message: string,
    options: { problems?: Problem[]; cause?: unknown; id?: string } = {},
  ) {
    super(message, options);
    this.problems = options.problems;
    this.id = options.id;
  }

  get retryable(): boolean {
    return this.code === 'unavailable' || this.code === 'rate_limited';
  }

  static fromReply({ error }: ErrorReply): Refusal {
    return new Refusal(error.code, error.message, { problems: error.problems, id: error.id });
  }
}

export function isErrorReply(reply: unknown): reply is ErrorReply {
  return typeof reply === 'object' && reply !== null && 'error' in reply;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
