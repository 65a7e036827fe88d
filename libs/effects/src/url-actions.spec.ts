import { urlActions } from './url-actions';

describe('urlActions', () => {
  const text = 'https://Example.org/in';

  it.each([
    [undefined, undefined, []],
    ['DELETE', false, []],
    ['GET', true, ['send_data']],
    ['post', false, ['send_data']],
    ['PUT', false, ['send_data']],
    [' Patch', false, ['send_data']],
  ])('method %s, body %s: %j', (method, hasBody, effects) => {
    expect(urlActions(text, method, hasBody)).toEqual([{ kind: 'url', text, effects, host: 'example.org' }]);
  });

  it('gives an action for each host that the URL may mean', () => {
    expect(urlActions('https://a.example\\@b.example', 'POST')).toMatchObject([
      { host: 'a.example', effects: ['send_data'] },
      { host: 'b.example', effects: ['send_data'] },
    ]);
  });

  it.each(['', 'file:///etc/hosts', 'FILE://localhost/etc/hosts', 'http://'])('finds %j opaque', (url) => {
    expect(urlActions(url)).toEqual([{ kind: 'url', text: url, effects: ['opaque'], host: null }]);
  });
});
