import type { Readable } from 'node:stream';
import type { Credential } from '@toolwarden/contracts';
import { AccessTokens, basicPair, clientPair } from '../credentials/access-tokens';
import { Scrubber } from '../credentials/scrubber';
import { dial, headerOf, type Incoming, type Outgoing } from './dial';
import { UpstreamFailure } from './upstream-failure';

/** A streamed body is given as a function, since a request may have to be sent again. */
export type Errand = Omit<Outgoing, 'body'> & { body?: string | Uint8Array | (() => Readable) | undefined };

const REDIRECTS = 3;

function secretsOf(credential: Credential | undefined): string[] {
  switch (credential?.mode) {
    case undefined:
      return [];
    case 'bearer':
      return [credential.token];
    case 'basic':
      // With no password, the name is the key.
      return [
        credential.password || credential.username,
        basicPair(credential.username, credential.password),
      ];
    case 'oauth':
      return [credential.client_secret, clientPair(credential)];
    case 'custom':
      // A value such as "Token abc" may come back without its first word.
      return [...Object.values(credential.headers), ...Object.values(credential.query)].flatMap((value) => [
        value,
        value.replace(/^\w+ +/, ''),
      ]);
  }
}

function fixedHeadersOf(credential: Credential | undefined): Record<string, string> {
  if (credential?.mode === 'bearer') return { authorization: `Bearer ${credential.token}` };
  if (credential?.mode === 'basic')
    return { authorization: `Basic ${basicPair(credential.username, credential.password)}` };
  const headers = credential?.mode === 'custom' ? credential.headers : {};
  return Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
}

/** Sends requests with one credential, which goes to its own origin and nowhere else. */
export class Channel {
  readonly scrubber: Scrubber;
  private readonly headers: Record<string, string>;
  private readonly tokens: AccessTokens | undefined;

  constructor(
    private readonly origin: string,
    private readonly credential: Credential | undefined,
    private readonly allowPrivate: boolean,
  ) {
    this.scrubber = new Scrubber(secretsOf(credential));
    this.headers = { 'user-agent': 'toolwarden', ...fixedHeadersOf(credential) };
    if (credential?.mode === 'oauth')
      this.tokens = new AccessTokens(credential, allowPrivate, (token) => this.scrubber.addToken(token));
  }

  async send(url: URL, errand: Errand): Promise<Incoming> {
    if (this.credential && url.origin !== this.origin)
      throw new UpstreamFailure(
        'refused',
        'it redirects to another host, where its credential may not go',
        'unsent',
      );
    const token = await this.tokens?.get();
    const answer = await this.sendWith(token, url, errand);
    if (answer.statusCode !== 401 || !token) return answer;
    // A token can be withdrawn before its time.
    void answer.body.dump();
    this.tokens?.forget(token);
    return this.sendWith(await this.tokens?.get(), url, errand);
  }

  /** Follows the redirects that keep the method and the body. Each address is checked like the first. */
  async sendFollowing(url: URL, errand: Errand, redirectsLeft = REDIRECTS): Promise<Incoming> {
    const answer = await this.send(url, errand);
    const location = headerOf(answer, 'location');
    if ((answer.statusCode !== 307 && answer.statusCode !== 308) || !location) return answer;
    void answer.body.dump();
    const next = URL.parse(location, url.href);
    if (redirectsLeft === 0 || !next || (next.protocol !== 'https:' && next.protocol !== url.protocol))
      throw new UpstreamFailure('refused', 'it redirects too often, or away from https', 'unsent');
    return this.sendFollowing(next, errand, redirectsLeft - 1);
  }

  private sendWith(token: string | undefined, url: URL, { body, ...errand }: Errand): Promise<Incoming> {
    const headers = {
      ...errand.headers,
      ...this.headers,
      ...(token && { authorization: `Bearer ${token}` }),
    };
    return dial(this.withQuery(url), this.allowPrivate, {
      ...errand,
      headers,
      body: typeof body === 'function' ? body() : body,
    });
  }

  private withQuery(url: URL): URL {
    if (this.credential?.mode !== 'custom') return url;
    const signed = new URL(url);
    for (const [name, value] of Object.entries(this.credential.query)) signed.searchParams.set(name, value);
    return signed;
  }
}
