import { once } from 'node:events';
import { createServer } from 'node:http';
import { Channel } from './channel';

// Every name resolves to loopback, and one of them is taken for public.
jest.mock('node:dns', () => ({
  lookup: (_name: string, _options: object, done: any) => done(null, [{ address: '127.0.0.1', family: 4 }]),
}));
jest.mock('@toolwarden/outbound', () => {
  const real = jest.requireActual('@toolwarden/outbound');
  const lookupPublic = (name: string, ...rest: unknown[]) =>
    (name === 'public.test' ? jest.requireMock('node:dns').lookup : real.lookupPublic)(name, ...rest);
  return { ...real, lookupPublic };
});

const reached: string[] = [];
const server = createServer(({ url = '' }, response) => {
  reached.push(url);
  const host = new URL(url, 'http://any').searchParams.get('to');
  response.writeHead(host ? 307 : 200, host ? { location: at(host, '/moved') } : {}).end();
});
const at = (host: string, path: string) => `http://${host}:${(server.address() as any).port}${path}`;

beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
beforeEach(() => reached.splice(0));
afterAll(() => server.close().closeAllConnections());

function send(address: string, credential?: any) {
  const url = new URL(address);
  return new Channel(url.origin, credential, false).sendFollowing(url, {
    method: 'POST',
    headers: {},
    signal: AbortSignal.timeout(30_000),
  });
}
const REFUSED = { status: 'refused', delivery: 'unsent' };

test('a name that resolves to a private address is not dialled', async () => {
  await expect(send(at('inner.test', '/'))).rejects.toMatchObject(REFUSED);
  expect(reached).toEqual([]);
});

test.each(['inner.test', '127.0.0.1'])('nor is a redirect to %s', async (host) => {
  await expect(send(at('public.test', `/?to=${host}`))).rejects.toMatchObject(REFUSED);
  expect(reached).toEqual([`/?to=${host}`]);
});

test('nor is a token URL', async () => {
  const credential = {
    mode: 'oauth',
    client_id: 'a',
    client_secret: 'b',
    token_url: at('inner.test', '/token'),
  };
  await expect(send(at('public.test', '/'), credential)).rejects.toMatchObject(REFUSED);
  expect(reached).toEqual([]);
});

test('a redirect to a public address is followed', async () => {
  expect((await send(at('public.test', '/?to=public.test'))).statusCode).toBe(200);
  expect(reached).toEqual(['/?to=public.test', '/moved']);
});
