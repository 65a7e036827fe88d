import type { Credential } from '@toolwarden/contracts';
import { z } from 'zod';
import { dial, readUpTo } from '../outbound/dial';
import { UpstreamFailure } from '../outbound/upstream-failure';

export type OAuthCredential = Extract<Credential, { mode: 'oauth' }>;

const TIMEOUT_MS = 8_000;
const ANSWER_BYTES = 64 * 1024;
const RENEWED_AT = 0.9;

const answerSchema = z.object({
  access_token: z.string().regex(/^[!-~]+$/),
  expires_in: z.coerce.number().positive().catch(3_600),
});

export const basicPair = (user: string, password: string): string =>
  Buffer.from(`${user}:${password}`).toString('base64');
export const clientPair = ({ client_id, client_secret }: OAuthCredential): string =>
  basicPair(encodeURIComponent(client_id), encodeURIComponent(client_secret));

/** The client credentials grant. The token URL is the admin's, so a server cannot say where the secret goes. */
export class AccessTokens {
  private current: { token: string; until: number } | undefined;
  private fetching: Promise<string> | undefined;

  constructor(
    private readonly credential: OAuthCredential,
    private readonly allowPrivate: boolean,
    private readonly onToken: (token: string) => void,
  ) {}

  async get(): Promise<string> {
    if (this.current && Date.now() < this.current.until) return this.current.token;
    return (this.fetching ??= this.fetch().finally(() => (this.fetching = undefined)));
  }

  forget(token: string): void {
    if (this.current?.token === token) this.current = undefined;
  }

  private async fetch(): Promise<string> {
    const askedAt = Date.now();
    const { access_token: token, expires_in } = await this.ask().catch((error: unknown) => {
      const { status, message } = UpstreamFailure.from(error);
      throw new UpstreamFailure(status, `no access token: ${message}`, 'unsent');
    });
    this.onToken(token);
    this.current = { token, until: askedAt + expires_in * 1000 * RENEWED_AT };
    return token;
  }

  private async ask(): Promise<z.infer<typeof answerSchema>> {
    const { token_url, client_auth, client_id, client_secret, scope, audience, resource } = this.credential;
    const inForm = client_auth === 'post';
    const fields = {
      grant_type: 'client_credentials',
      scope,
      audience,
      resource,
      ...(inForm && { client_id, client_secret }),
    };
    const { statusCode, body } = await dial(new URL(token_url), this.allowPrivate, {
      method: 'POST',
      headers: {
        accept: 'application/json',
        'content-type': 'application/x-www-form-urlencoded',
        ...(!inForm && { authorization: `Basic ${clientPair(this.credential)}` }),
      },
      body: new URLSearchParams(
        Object.entries(fields).filter((field): field is [string, string] => !!field[1]),
      ).toString(),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const { text } = await readUpTo(body, ANSWER_BYTES);
    if (statusCode !== 200)
      throw new UpstreamFailure(
        statusCode < 500 ? 'unauthorized' : 'unreachable',
        `the token URL answered HTTP ${statusCode}`,
      );
    return answerSchema.parse(JSON.parse(text));
  }
}
