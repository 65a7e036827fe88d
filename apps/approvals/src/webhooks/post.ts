import { request as overHttp } from 'node:http';
import { request as overHttps } from 'node:https';
import { lookupPublic, namesPrivateHost, PrivateAddress } from '@toolwarden/outbound';

export interface Post {
  url: string;
  headers: Record<string, string>;
  body: string;
  allowPrivate: boolean;
  signal: AbortSignal;
}

export interface Answer {
  status: number;
  retryAfterSeconds: number;
}

/** Follows no redirect and reads no body. */
export function post({ url: address, headers, body, allowPrivate, signal }: Post): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const url = new URL(address);
    // An address in the URL is dialled without a lookup.
    if (!allowPrivate && namesPrivateHost(url)) throw new PrivateAddress();
    // No shared agent: it could hand us a connection that a webhook with `allow_private` opened.
    const options = {
      method: 'POST',
      headers,
      signal,
      agent: false,
      ...(!allowPrivate && { lookup: lookupPublic }),
    };
    const request = (url.protocol === 'https:' ? overHttps : overHttp)(url, options, (response) => {
      resolve({
        status: response.statusCode ?? 0,
        retryAfterSeconds: Number(response.headers['retry-after']) || 0,
      });
      response.destroy();
    });
    request.on('error', reject).on('close', () => reject(new Error('closed without an answer')));
    request.end(body);
  });
}
