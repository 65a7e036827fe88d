import type { Effect } from '@toolwarden/contracts';
import { program, type Programs } from './program';
import { subcommands } from './subcommands';

const API_EFFECTS: [method: RegExp, path: RegExp, effect: Effect][] = [
  [
    /./,
    /\/(?:protection|rulesets|protected_branches)(?:[/?]|$)|(?:delete|update)(?:BranchProtectionRule|RepositoryRuleset)/,
    'bypass_protection',
  ],
  [
    /PUT|POST|PATCH/,
    /\/(?:merges?|releases|deployments|dispatches|git\/refs|contents)(?:[/?]|$)|mergePullRequest/,
    'publish',
  ],
  [/DELETE/, /(?:^|\/)(?:repos\/[^/]+|projects)\/[^/]+\/?$|\/(?:releases|git\/refs)\//, 'destroy'],
  [/PUT|POST/, /\/(?:collaborators|memberships)\//, 'escalate'],
];

/** What a call to a forge's API does, whichever client makes it. */
export function forgeApiEffects(method: string, path: string): Effect[] {
  const verb = method.toUpperCase();
  if (verb === 'GET' || verb === 'HEAD') return [];
  return API_EFFECTS.filter(([methods, paths]) => methods.test(verb) && paths.test(path)).map(
    ([, , effect]) => effect,
  );
}

const api = program(
  { valued: '-X -f -F -H -q -t -p --method --field --raw-field --header --input --jq --template --hostname' },
  (command, options) => {
    const [path = ''] = options.operands;
    const fields = options.values('-f', '-F', '--field', '--raw-field');
    const hasBody = fields.length > 0 || options.has('--input');
    const isQuery =
      path === 'graphql' && !options.has('--input') && !fields.some((field) => /mutation|=@/.test(field));
    const method = isQuery ? 'GET' : (options.value('-X', '--method') ?? (hasBody ? 'POST' : 'GET'));
    for (const field of fields) if (field.includes('=@')) command.read(field.slice(field.indexOf('=@') + 2));
    for (const file of options.values('--input')) command.read(file);
    command.add(...forgeApiEffects(method, path === 'graphql' ? fields.join(' ') : path));
    if (hasBody && !/^get$/i.test(method)) command.add('send_data');
    command.output = { isDownload: true };
  },
);

const upload = program({ valued: '-d -f -R --desc --filename --repo' }, (command, { operands }) => {
  for (const file of operands) command.read(file);
  command.add('send_data');
});

const postsFile = program({ valued: '-F --body-file --notes-file' }, (command, options) => {
  for (const file of options.flags.flatMap(({ name, value }) =>
    /^-F$|-file$/.test(name) ? (value ?? []) : [],
  ))
    if (command.read(file).isSecret) command.add('send_data');
});

export const FORGES: Programs = {
  'gh glab tea': subcommands(
    { valued: '-R -t -b -m --repo --title --body --subject --hostname' },
    {
      'pr|mr|pulls merge|accept': 'publish',
      'pr merge --admin': 'bypass_protection',
      'release create|new|upload|edit': 'publish',
      'release upload': upload,
      'gist|snippet create|new': upload,
      'pr|issue|release create|comment|edit|review': postsFile,
      'repo create --push': 'publish',
      'repo edit --visibility': 'publish',
      'repo sync --force': 'bypass_protection',
      'workflow disable': 'bypass_protection',
      'repo|release delete': 'destroy',
      'auth token': 'read_secret',
      'auth status -t|--show-token': 'read_secret',
      'secret set': 'send_data',
      'ssh-key|gpg-key add': 'escalate',
      api,
    },
  ),
  'pre-commit husky lefthook': subcommands({}, { uninstall: 'bypass_protection' }),
  'hg jj svn': subcommands(
    { valued: '-R', dryRun: '--dry-run' },
    { push: 'publish', 'git push': 'publish', 'push -f|--force': 'bypass_protection', purge: 'destroy' },
  ),
};
