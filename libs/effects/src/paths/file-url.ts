import { unescape } from 'node:querystring';

/** Undefined for any other kind of URL. */
export function pathOfFileUrl(url: string): string | undefined {
  if (!/^file:/i.test(url)) return undefined;
  const path = url
    .replaceAll('\\', '/')
    .replace(/^file:(?:\/\/[^/]*)?/i, '')
    .replace(/[?#].*/s, '');
  return unescape(path.startsWith('/') ? path : `/${path}`);
}
