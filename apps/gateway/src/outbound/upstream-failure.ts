import { ProtocolError, SdkError, SdkErrorCode, SdkHttpError } from '@modelcontextprotocol/client';
import type { ServerStatus } from '@toolwarden/contracts';
import { PrivateAddress } from '@toolwarden/outbound';

/** Why an upstream gave no answer, in our own words: its text, or a library's, could quote a credential. */
export class UpstreamFailure extends Error {
  constructor(
    readonly status: Exclude<ServerStatus, 'ok' | 'unknown'>,
    message: string,
    /** `unsent` only if the upstream certainly did not act. */
    readonly delivery: 'unsent' | 'uncertain' = 'uncertain',
  ) {
    super(message);
  }

  static from(error: unknown): UpstreamFailure {
    if (error instanceof UpstreamFailure) return error;
    if (error instanceof PrivateAddress) return new UpstreamFailure('refused', error.message, 'unsent');
    if (error instanceof SdkHttpError) return UpstreamFailure.ofStatus(error.status);
    if (error instanceof ProtocolError)
      return new UpstreamFailure('invalid', `it answered with the error ${Number(error.code)}`);
    const { name, code, cause, data } = error as NodeJS.ErrnoException & { data?: { cause?: unknown } };
    if (name === 'TimeoutError' || code === SdkErrorCode.RequestTimeout)
      return new UpstreamFailure('unreachable', 'it did not answer in time');
    if (code === SdkErrorCode.ConnectionClosed)
      return new UpstreamFailure('unreachable', 'the connection closed');
    if (error instanceof SdkError && (cause ?? data?.cause))
      return UpstreamFailure.from(cause ?? data?.cause);
    if (!(error instanceof SdkError) && typeof code === 'string' && /^[A-Z_\d]{1,50}$/.test(code))
      return new UpstreamFailure('unreachable', `the connection failed (${code})`);
    return new UpstreamFailure('invalid', 'its answer could not be understood');
  }

  static ofStatus(status: number): UpstreamFailure {
    const kind =
      status === 401 || status === 403
        ? 'unauthorized'
        : status >= 500 || status === 429
          ? 'unreachable'
          : 'invalid';
    return new UpstreamFailure(
      kind,
      `it answered HTTP ${status}`,
      status >= 400 && status < 500 ? 'unsent' : 'uncertain',
    );
  }

  asUnsent(): UpstreamFailure {
    return new UpstreamFailure(this.status, this.message, 'unsent');
  }
}
