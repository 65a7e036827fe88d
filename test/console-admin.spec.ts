import { PUBLISH, Publishing } from './support/approvals';
import { button, field, look, MARKUP, openConsole, refusalOf, region, sees, submit } from './support/browser';
import { signature, startReceiver } from './support/receiver';
import { eventually } from './support/stack';
import { Runner, Workspace } from './support/workspace';

/** Reads what is shown once, and closes it. */
async function takeSecret(page) {
  const secret = await page.getByRole('dialog').locator('pre').first().textContent();
  await submit(page, 'Done');
  expect(await page.content()).not.toContain(secret);
  return secret as string;
}

test('a key is shown once, works, and stops when it is revoked', async () => {
  const workspace = await Workspace.create();
  const page = await openConsole(workspace, '/keys');
  await button(page, 'Create a key').click();
  await field(page, /^Name/).fill(MARKUP);
  await field(page, /^Calls a second/).fill('50');
  await look(page, 'key-form');
  await button(page, 'Create').click();
  await sees(page, 'The key is ready');
  await look(page, 'key-issued');
  const runner = new Runner(workspace.stack, { key: await takeSecret(page) });
  expect(await runner.evaluate(PUBLISH, 'http')).toMatchObject({ verdict: 'allow' });
  await sees(page.getByRole('table'), MARKUP);
  await look(page, 'keys');

  await page.getByRole('table').getByRole('link').first().click();
  await sees(page, 'Inbox prefix');
  await sees(page, '50 calls a second');
  await look(page, 'key');
  await button(page, 'Change the rate limit').click();
  await field(page, /^Calls a second/).fill('');
  await submit(page, 'Save');
  await sees(page, "The workspace's setting");
  await button(page, 'Revoke').click();
  await submit(page, 'Revoke key');
  expect(await runner.evaluate(PUBLISH, 'http')).toMatchObject({ error: { code: 'unauthenticated' } });
});

test('an exception key may last the whole hour', async () => {
  const { workspace, policy } = await Publishing.create();
  const page = await openConsole(workspace, '/keys');
  await button(page, 'Grant an exception').click();
  await field(page, /^Name/).fill('outage');
  await field(page, /^Reason/).fill('the site is down');
  await field(page, /^Policy/).selectOption(policy.id);
  await field(page, /^Minutes/).fill('60');
  await button(page, 'Grant it').click();
  await sees(page, 'The exception key is ready');
  expect((await workspace.ok('GET', '/keys?exception=true')).items).toMatchObject([
    { firewall_policy_id: policy.id, exception: { reason: 'the site is down', granted_by: 'admin' } },
  ]);
});

test('a member is added, given another role and removed', async () => {
  const workspace = await Workspace.create();
  const page = await openConsole(workspace, '/members');
  await button(page, 'Add a member').click();
  await field(page, /^Name/).fill(MARKUP);
  await button(page, 'Add').click();
  await sees(page, "The member's token");
  const member = new Workspace(workspace.stack, workspace.id, await takeSecret(page));
  const statusOfWrite = async () =>
    (await member.api('PATCH', '/firewall/settings', { time_zone: 'UTC' })).status;
  expect(await statusOfWrite()).toBe(403);
  const row = page.getByRole('row').filter({ hasText: MARKUP });
  await button(row, 'Change role').waitFor();
  await look(page, 'members');

  await button(row, 'Change role').click();
  await page.getByRole('radio', { name: 'Developer' }).check();
  await submit(page, 'Save');
  expect(await statusOfWrite()).toBe(200);
  await button(row, 'Remove').click();
  await submit(page, 'Remove member');
  expect(await statusOfWrite()).toBe(401);
});

test('a webhook is added, its delivery is shown, and a rotated secret signs the next', async () => {
  const [site, { url, received }] = [await Publishing.create(), await startReceiver()];
  const page = await openConsole(site.workspace, '/webhooks');
  const expectNoticeSignedBy = async (secret: string) => {
    await site.hold({ arguments: { notice: received.length } });
    await eventually(() => {
      const { headers, body } = received.at(-1) as any;
      expect(headers['webhook-signature']).toBe(
        signature(secret, headers['webhook-id'], headers['webhook-timestamp'], body),
      );
    });
  };
  await button(page, 'Add a webhook').click();
  await field(page, /^URL/).fill(`${url}/sealed-path`);
  await field(page, /^Name/).fill(MARKUP);
  await field(page, 'Allow private addresses').check();
  await look(page, 'webhook-form');
  await button(page, 'Add').click();
  await expectNoticeSignedBy(await takeSecret(page));
  await look(page, 'webhooks');

  await page.getByRole('table').getByRole('link').click();
  await sees(region(page, 'Deliveries'), 'HTTP 200');
  await look(page, 'webhook');
  expect(await page.content()).not.toContain('sealed-path');
  await button(page, 'Rotate the secret').click();
  await button(page, 'Rotate it').click();
  await expectNoticeSignedBy(await takeSecret(page));
  await button(page, 'Delete').click();
  await submit(page, 'Delete webhook');
  await sees(page, 'No webhooks yet');
});

test("settings are saved without undoing someone else's, and erasing events is asked for", async () => {
  const workspace = await Workspace.create();
  const page = await openConsole(workspace, '/settings');
  await page.getByLabel('Trace viewer').fill('https://traces.example.com/trace/{trace_id}');
  await page.getByRole('link', { name: 'Overview' }).click();
  await submit(page, 'Cancel');
  await workspace.ok('PATCH', '/firewall/settings', { time_zone: 'Europe/Oslo' });
  await button(page, 'Save').click();
  await sees(page, 'has just changed the settings');
  await eventually(async () =>
    expect(await page.getByRole('combobox', { name: 'Time zone' }).inputValue()).toBe('Europe/Oslo'),
  );
  await look(page, 'settings');

  await page.getByLabel('Retention in days').fill('90');
  await page.getByLabel('Seconds on the last known policy').fill('30');
  await button(page, 'Save').click();
  await sees(page, 'older than 90 days will be erased');
  await submit(page, 'Save, and erase them');
  expect(await workspace.ok('GET', '/firewall/settings')).toMatchObject({
    trace_url: 'https://traces.example.com/trace/{trace_id}',
    time_zone: 'Europe/Oslo',
    retention_days: 90,
    last_known_policy_seconds: 30,
  });
});

test('a viewer is told why the keys are hidden and the settings are fixed', async () => {
  const page = await openConsole(await (await Workspace.create()).member('viewer'), '/keys');
  await sees(page, 'Only an admin may see the keys');
  await look(page, 'keys-refused');
  await page.goto('/settings');
  expect(await refusalOf(button(page, 'Save'))).toBe('This takes the role developer, and yours is viewer.');
  expect(await page.getByLabel('Trace viewer').isDisabled()).toBe(true);
});
