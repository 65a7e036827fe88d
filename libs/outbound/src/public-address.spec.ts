import { get } from 'node:http';
import { startReceiver } from '../../../test/support/receiver';
import { lookupPublic, namesPrivateHost, PrivateAddress } from './public-address';

// Only judged as text.
const isPrivate = (host: string) => namesPrivateHost(new URL(`http://${host}/`));

test.each([
  ...[
    '0.0.0.0',
    '10.1.2.3',
    '100.64.0.1',
    '127.1',
    '169.254.169.254',
    '172.31.0.1',
    '192.168.0.1',
    '198.18.0.1',
  ],
  ...['224.0.0.1', '255.255.255.255', '0177.0.0.1', '0xa000001', 'LOCALHOST.', 'a.localhost'],
  ...[
    '[::]',
    '[::1]',
    '[fd00::1]',
    '[fe80::1]',
    '[::ffff:10.0.0.1]',
    '[::10.0.0.1]',
    '[64:ff9b::a00:1]',
    '[2002:a00:1::]',
  ],
])('%s is not public', (host) => expect(isPrivate(host)).toBe(true));

test.each(['93.184.215.14', '172.32.0.1', '[2606:2800:21f::1]', 'example.org', 'localhost.example.org'])(
  '%s may be',
  (host) => expect(isPrivate(host)).toBe(false),
);

test('a name is judged by the addresses that would be dialled', async () => {
  const { url, received } = await startReceiver();
  const fetchBy = (options: object) =>
    new Promise((resolve) => {
      const settings = { family: 4, agent: false, ...options };
      get(url.replace('127.0.0.1', 'localhost'), settings, (response) =>
        resolve(response.resume().statusCode),
      ).on('error', resolve);
    });
  expect(await fetchBy({ lookup: lookupPublic })).toBeInstanceOf(PrivateAddress);
  expect(await fetchBy({ lookup: lookupPublic, family: undefined })).toBeInstanceOf(PrivateAddress);
  expect(received).toEqual([]);
  expect(await fetchBy({})).toBe(200);
});
