import { type BusPlan, busPlan, type BusUserPlan, readBusNames } from '@toolwarden/bus';
import type { Output } from '../terminal/output';

const [SERVICES_ACCOUNT, RUNNERS_ACCOUNT] = ['TOOLWARDEN', 'RUNNERS'];
const PLACEHOLDERS = '# Make one user for each key, with its ids in place of KEY_ID and WORKSPACE_ID.';

export function printPermissions(output: Output, { nsc }: { nsc?: boolean }): void {
  const plan = busPlan(readBusNames());
  if (output.json) for (const item of [...plan.services, ...plan.keys, ...plan.shares]) output.result(item);
  else output.say(nsc ? nscCommands(plan) : serverAccounts(plan));
}

const nameOf = ({ kind, name }: BusUserPlan) => (kind === 'key' ? `${name}-key` : `toolwarden-${name}`);

function block(opening: string, lines: string[]): string[] {
  return [opening, ...lines.map((line) => `  ${line}`), opening.endsWith('[') ? ']' : '}'];
}

function serverAccounts({ services, keys, shares }: BusPlan): string[] {
  // In quotes, or the server would take $JS for a variable.
  const allowed = (action: string, subjects: string[]) =>
    block(
      `${action}: [`,
      subjects.map((subject) => JSON.stringify(subject)),
    );
  const user = (plan: BusUserPlan) =>
    block('{', [
      `user: "${nameOf(plan)}"`,
      `password: $${nameOf(plan).toUpperCase().replace('-', '_')}_PASSWORD`,
      ...block('permissions: {', [
        ...allowed('publish', plan.publish),
        ...allowed('subscribe', plan.subscribe),
      ]),
    ]);
  const exported = shares.map(
    ({ type, subject }) => `{ ${type}: "${subject}", accounts: [${RUNNERS_ACCOUNT}] }`,
  );
  const imported = shares.map(
    ({ type, import_subject }) =>
      `{ ${type}: { account: ${SERVICES_ACCOUNT}, subject: "${import_subject}" } }`,
  );
  return [
    '# The server reads each password from its own environment.',
    ...block('accounts: {', [
      ...block(`${SERVICES_ACCOUNT}: {`, [
        'jetstream: enabled',
        ...block('users: [', services.flatMap(user)),
        ...block('exports: [', exported),
      ]),
      ...block(`${RUNNERS_ACCOUNT}: {`, [
        PLACEHOLDERS,
        ...block('users: [', keys.flatMap(user)),
        ...block('imports: [', imported),
      ]),
    ]),
  ];
}

function nscCommands({ services, keys, shares }: BusPlan): string[] {
  const user = (account: string) => (plan: BusUserPlan) =>
    `nsc add user --account ${account} --name ${nameOf(plan)} --allow-pub '${plan.publish.join()}' --allow-sub '${plan.subscribe.join()}'`;
  const shared = shares.flatMap(({ type, subject, import_subject }) => {
    const kind = type === 'service' ? ' --service' : '';
    const token = `toolwarden-${type}.jwt`;
    return [
      `nsc add export --account ${SERVICES_ACCOUNT} --name toolwarden-${type} --subject '${subject}' --private${kind}`,
      `nsc generate activation --account ${SERVICES_ACCOUNT} --target-account ${RUNNERS_ACCOUNT} --subject '${import_subject}' --output-file ${token}`,
      `nsc add import --account ${RUNNERS_ACCOUNT} --token ${token}`,
    ];
  });
  return [
    `# For two accounts that exist: ${SERVICES_ACCOUNT}, with JetStream, and ${RUNNERS_ACCOUNT}.`,
    ...services.map(user(SERVICES_ACCOUNT)),
    PLACEHOLDERS,
    ...keys.map(user(RUNNERS_ACCOUNT)),
    ...shared,
  ];
}
