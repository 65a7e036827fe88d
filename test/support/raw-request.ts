import { request } from 'node:http';

const open: ReturnType<typeof request>[] = [];
afterEach(() => open.splice(0).forEach((sending) => sending.destroy()));

/** Sends the headers and `start`, and never the rest: any answer was given without it. Without a length it goes in chunks. */
export function unfinished(
  url: string,
  token: string | undefined,
  length?: number,
  start: string | Buffer = '',
) {
  const headers = {
    'content-type': 'application/json',
    ...(token && { authorization: `Bearer ${token}` }),
    ...(length && { 'content-length': length }),
  };
  const sending = request(url, { method: 'POST', headers, agent: false });
  open.push(sending);
  const answer = new Promise<{ status?: number; headers: any; body: any }>((resolve) => {
    sending
      .on('error', () => undefined)
      .on('response', async (response) => {
        const body = JSON.parse(Buffer.concat(await response.toArray()).toString());
        resolve({ status: response.statusCode, headers: response.headers, body });
      });
  });
  sending.setHeader('connection', 'keep-alive').flushHeaders();
  if (start.length > 0) sending.write(start);
  return { answer, sending };
}
