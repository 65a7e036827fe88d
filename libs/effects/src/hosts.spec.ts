import fc from 'fast-check';
import { hostOf, hostsOf } from './hosts';

const SPELLINGS: Record<string, string[]> = {
  'example.org': [
    'Example.ORG.',
    'example.org:8080/a@b',
    ' ht\ttps://user:p@ss@example.org..:443/?q=@other.example',
    'http:example.org',
    'https:\\\\example.org\\a',
    '//example.org/a',
    'http://%65xample。org#@other.example',
    'deploy@example.org',
    'git@example.org:team/app.git',
    'example.org:/srv/a@b',
    'git+ssh://git@EXAMPLE.org/app',
    'jdbc:sqlserver://example.org:1433;user=a@b',
  ],
  'xn--bcher-kva.example': ['bücher.example', 'redis://BÜCHER.example'],
  localhost: ['localhost', 'localhost:9200', 'http://example.org@localhost', 'root@localhost:dump'],
  '127.0.0.1': [
    '2130706433',
    '0x7f.1:80',
    'http://0177.0.0.1../',
    'redis://2130706433:6379/0',
    'gopher://１２７.１',
    '::ffff:127.0.0.1',
    'http://[0:0:0:0:0:FFFF:7f00:1]/',
  ],
  '::1': ['::1', '0:0:0:0:0:0:0:1', '[::1]:22', 'root@::1', 'root@[::1]:/srv', 'postgres://[0::1]/db'],
  'fe80::1': ['FE80::1%eth0', '[fe80::1%12]:22', 'http://[fe80::1%25eth0]:80/'],
};

describe('hostOf', () => {
  it.each(Object.entries(SPELLINGS).flatMap(([host, texts]) => texts.map((text) => [text, host])))(
    '%j is %s',
    (text, host) => expect(hostOf(text)).toBe(host),
  );

  it.each([
    ...['', '.', 'two words', '/etc/hosts', './a', '~/a', 'C:\\a', 'file:///a', 'file://server/a'],
    ...[
      'http://',
      'http://256.0.0.1',
      'http://[::g]',
      'unix:///run/a.sock',
      'data:text/plain,a',
      'about:blank',
    ],
  ])('finds none in %j', (text) => expect(hostOf(text)).toBeUndefined());

  it('reads past a long user name or path, but not a long host', () => {
    const long = 'é'.repeat(1_000_000);
    expect(hostOf(`https://${long}@example.org/${long}`)).toBe('example.org');
    expect(hostOf(`https://${long}.example`)).toBeUndefined();
  });

  it('takes any text, and leaves its own answers as they are', () => {
    const texts = fc.oneof(
      fc.string(),
      fc.string({ unit: 'binary' }),
      fc.webUrl(),
      fc.ipV6(),
      fc.ipV4Extended(),
    );
    const property = fc.property(texts, (text) => {
      const host = hostOf(text);
      return host === undefined || hostOf(host) === host;
    });
    fc.assert(property, { seed: 5, numRuns: 1_000 });
  });
});

describe('hostsOf', () => {
  it.each([
    ['https://a.example/b\\@c', ['a.example']],
    ['https://a.example\\@b.example/', ['a.example', 'b.example']],
    ['redis://a.example\\@b.example', ['b.example', 'a.example']],
    ['mongodb://u:p@a.example:27017,0x7f.1/db', ['a.example', '127.0.0.1']],
    ['postgresql://a.example/db?hostaddr=::1&host=/run/postgresql', ['a.example', '::1']],
    ['/a', []],
  ])('%s may mean %j', (text, hosts) => expect(hostsOf(text)).toEqual(hosts));
});
