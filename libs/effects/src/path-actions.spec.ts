import { pathActions } from '.';

it.each<[string, 'read' | 'write', string]>([
  ['src/index.ts', 'write', ''],
  ['/srv/shop/a/../b', 'write', ''],
  ['/tmp/scratch', 'write', ''],
  ['.env', 'write', ''],
  ['.claude/commands/review.md', 'write', ''],
  ['/etc/hosts', 'read', ''],
  ['.env.example', 'read', ''],
  ['.claude/settings.json', 'read', ''],
  ['certs/fullchain.pem', 'read', ''],
  ['api/.env.local', 'read', 'read_secret'],
  ['$HOME/.ssh/deploy', 'read', 'read_secret'],
  ['file:///root/.aws/%63redentials', 'read', 'read_secret'],
  ['C:\\Users\\me\\.netrc', 'read', 'read_secret'],
  ['/srv/shop-old/a', 'write', 'write_outside'],
  ['a/../../b', 'write', 'write_outside'],
  ['/tmp/../opt/a', 'write', 'write_outside'],
  ['/etc/sudoers.d/me', 'write', 'escalate write_outside'],
  ['.toolwarden/stack.json', 'read', 'bypass_protection'],
  ['.Claude/./settings.local.json', 'write', 'bypass_protection'],
  ['.gemini/settings.json', 'write', 'bypass_protection'],
  ['/opt/toolwarden/dist/apps/cli/bundles/file.a', 'write', 'write_outside bypass_protection'],
  ['.git/hooks/pre-push', 'write', 'bypass_protection'],
  ['~/.codex/config.toml', 'write', 'write_outside bypass_protection'],
])('%s, to %s, has the effects "%s"', (path, access, effects) => {
  expect(pathActions(path, access, '/srv/shop')).toEqual([
    { kind: 'path', text: path, effects: effects.split(' ').filter(Boolean) },
  ]);
});
