import { randomBytes, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import type { Locator, Page } from 'playwright-core';
import { stream } from './support/anomalies';
import { button, look, MARKUP, openConsole, refusalOf, region, sees } from './support/browser';
import { tamperWithEntries } from './support/chain';
import { toolwarden } from './support/cli';
import { recordAsStale } from './support/stale';
import { eventually, shared } from './support/stack';
import { Workspace } from './support/workspace';

const RULES = [
  { label: 'interns may not pay', tool_name_glob: 'pay*', subject_glob: 'intern', verdict: 'deny' },
  { label: `payments need a person ${MARKUP}`, tool_name_glob: 'pay*', verdict: 'pending_approval' },
  { label: 'no drops', tool_name_glob: 'drop', verdict: 'deny' },
];

async function start() {
  const workspace = await Workspace.create();
  const policy = await workspace.policy({ name: 'main', default_verdict: 'allow', rules: RULES });
  return { workspace, policy, runner: await workspace.runner({ name: 'release-bot' }) };
}

const link = (within: Page | Locator, name: string) => within.getByRole('link', { name, exact: true });
const rows = (page: Page) => page.locator('tbody tr');
const showsRows = (page: Page, ...texts: string[]) =>
  eventually(async () =>
    expect(await rows(page).allTextContents()).toEqual(texts.map((text) => expect.stringContaining(text))),
  );
const addressOf = (url: string | null) => {
  const { pathname, searchParams } = new URL(url ?? '', shared.control_url);
  return [pathname, Object.fromEntries(searchParams)];
};

async function download(page: Page) {
  const [file] = await Promise.all([page.waitForEvent('download'), link(page, 'Download').click()]);
  return file.path();
}

test('every type of event is shown, and each leads to the whole story of its call', async () => {
  const { workspace, policy, runner } = await start();
  const values = { note: MARKUP, password: 'made-up-password', text: 'long '.repeat(2_000) };
  const call = { tool_name: `pay${MARKUP}`, arguments: values, target: MARKUP };
  const { approval } = await runner.evaluate(call);
  await workspace.ok('POST', `/firewall/approvals/${approval.id}/approve`, { reason: `checked ${MARKUP}` });
  const { decision_id } = await runner.evaluate({ ...call, approval_id: approval.id });
  await runner.ask('nats', 'outcome', {
    decision_id,
    outcome: 'error',
    error_kind: 'transient',
    duration_ms: 1_500,
  });
  await stream(workspace, [
    {
      ...{
        version: 1,
        id: randomUUID(),
        workspace_id: workspace.id,
        at: new Date().toISOString(),
        decision_id,
      },
      ...{ type: 'guardrail', key_id: runner.issued.id, subject: 'release-bot', tool_name: call.tool_name },
      ...{ stage: 'mcp', verdict: 'sanitize', reason_code: 'guardrail' },
      findings: [{ guardrail: 'pii', action: 'mask', detector: 'email', count: 2 }],
    },
  ]);
  for (const tool_name of ['garbled', 'hollow']) await runner.evaluate({ tool_name });
  await workspace.awaitEvents(4);
  await workspace.awaitEvents(3, 'type=approval');
  await tamperWithEntries(
    workspace,
    `UPDATE events SET body = CASE WHEN body LIKE '%garbled%' THEN 'x' ELSE '{"type":"decision"}' END
     WHERE workspace_id = $1 AND body ~ 'garbled|hollow'`,
  );

  const page = await openConsole(workspace, '/events');
  const table = page.getByRole('table', { name: 'Events' });
  for (const text of [call.tool_name, 'Hold', 'Approval approved', 'masked email', 'policy.created'])
    await sees(table, text);
  expect(await rows(page).filter({ hasText: 'Damaged' }).count()).toBe(2);
  await look(page, 'events');

  const drawer = page.getByRole('dialog');
  const open = async (text: string) => {
    if (await drawer.count()) await button(drawer, 'Close').click();
    await rows(page).filter({ hasText: text }).first().getByRole('link').first().click();
  };
  await open('Failed');
  await sees(region(drawer, 'This event'), '1.5 s');
  await sees(region(drawer, 'Outcome'), 'email: 2 matches masked');

  await open('Hold');
  await sees(drawer, 'once it was approved');
  await page.reload();
  const story = {
    'The call': [`release-bot asked for ${call.tool_name}`],
    Why: [`main, revision ${policy.revision}`, RULES[1].label, 'interns may not pay: needs'],
    Arguments: [MARKUP, '[redacted:named_secret]', 'were redacted', 'were shortened'],
    Review: [`Approved by admin: checked ${MARKUP}`, decision_id],
    Outcome: ['Failed', 'Transient'],
  };
  for (const [title, texts] of Object.entries(story))
    for (const text of texts) await sees(region(drawer, title), text);
  await look(page, 'event-call');

  await open('policy.created');
  await sees(drawer, 'admin (member)');
  await look(page, 'event-change');
  await open('Damaged');
  await sees(drawer, 'This entry is damaged');
  await page.goto('/events?event=9999');
  await sees(drawer, 'The record has no such event');
});

test('filters survive a reload, and the export and the checkpoint are ones that verify', async () => {
  const { workspace, runner } = await start();
  for (const call of [
    { tool_name: 'drop', run_id: MARKUP },
    { tool_name: 'drop' },
    { tool_name: 'read', run_id: MARKUP },
  ])
    await runner.evaluate(call);
  await workspace.awaitEvents(3);
  const page = await openConsole(workspace, '/events');
  await page.getByLabel('Verdict').selectOption('Deny');
  await showsRows(page, 'drop', 'drop');
  await page.getByLabel('Filter by').selectOption('Run');
  await page.getByRole('textbox', { name: 'Run' }).fill(MARKUP);
  await button(page, 'Filter').click();
  await button(page, 'Time').click();
  await look(page, 'events-period');
  await button(page, 'Last hour').click();
  await sees(page, 'From: ');

  await page.reload();
  await showsRows(page, 'no drops');
  expect(addressOf(page.url())).toEqual([
    '/events',
    { verdict: 'deny', run_id: MARKUP, from: expect.any(String) },
  ]);
  expect(await page.getByLabel('Verdict').inputValue()).toBe('deny');
  await sees(page, `Run: ${MARKUP}`);
  await look(page, 'events-filtered');

  await button(page, 'Export').click();
  await page.getByLabel('CSV').check();
  await sees(page, 'This cannot be verified');
  await look(page, 'export');
  const csv = readFileSync(await download(page), 'utf8').split('\r\n');
  expect(csv.filter((line) => line.includes(',decision,'))).toEqual([
    expect.stringContaining(',drop,mcp,deny,'),
  ]);
  await page.getByLabel('JSON Lines').check();
  await page.getByLabel('Only what matches the 3 filters').uncheck();
  const record = await download(page);
  await button(page, 'Done').click();
  await button(page, 'Checkpoint').click();
  await sees(page, (await workspace.events()).at(-1).hash);
  await look(page, 'checkpoint');
  const checkpoint = await download(page);
  expect(await toolwarden(['audit', 'verify', record, '--checkpoint', checkpoint])).toMatchObject({
    code: 0,
  });

  await page.goto('/events?verdict=maybe&type=decision');
  await sees(page.getByRole('alert'), 'verdict');
  await button(page, 'Remove the filter Verdict').click();
  await showsRows(page, 'read', 'drop', 'drop');
});

/** A way to `control` that can be cut, as a network can. */
async function startLine() {
  const sockets = new Set<Socket>();
  let isUp = true;
  const server = createServer((near) => {
    if (!isUp) return void near.destroy();
    const far = connect(Number(new URL(shared.control_url).port), '127.0.0.1');
    for (const socket of [near, far]) sockets.add(socket.on('error', () => socket.destroy()));
    near.pipe(far).pipe(near);
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening).unref());
  return {
    url: `http://127.0.0.1:${(server.address() as any).port}`,
    mend: () => (isUp = true),
    cut() {
      isUp = false;
      for (const socket of sockets) socket.destroy();
    },
  };
}

test('the live tail shows a new call, says when it is cut off, misses nothing and keeps only so many', async () => {
  const { workspace, runner } = await start();
  const line = await startLine();
  const afar = new Workspace({ ...shared, control_url: line.url }, workspace.id, workspace.token);
  const page = await openConsole(afar, '/events?type=decision');
  await button(page, 'Live tail').click();
  await sees(page, /^Live$/);
  await runner.evaluate({ tool_name: MARKUP });
  await showsRows(page, MARKUP);
  await look(page, 'tail');

  line.cut();
  await sees(page.getByRole('alert'), 'The live tail is disconnected');
  await runner.evaluate({ tool_name: 'meanwhile' });
  await look(page, 'tail-cut');
  line.mend();
  await sees(page, /^Live$/);
  await runner.evaluate({ tool_name: 'afterwards' });
  await showsRows(page, 'afterwards', 'meanwhile', MARKUP);

  await Promise.all(Array.from({ length: 199 }, () => runner.evaluate({ tool_name: 'flood' })));
  await showsRows(page, ...Array(199).fill('flood'), 'afterwards');
  await sees(page, 'These are the newest 200');
  line.cut();
});

test('a run is a timeline with a link to its trace, and can be halted', async () => {
  const { workspace, runner } = await start();
  await workspace.ok('PATCH', '/firewall/settings', {
    trace_url: 'https://traces.example/t/{trace_id}?view=all',
  });
  const trace = randomBytes(16).toString('hex');
  const run = { run_id: `../${MARKUP}`, session_id: 'chat-1' };
  const step = (call: object) =>
    runner.evaluate({ ...run, ...call }, 'http', { traceparent: `00-${trace}-00f067aa0ba902b7-01` });
  const { decision_id } = await step({ tool_name: MARKUP, arguments: { path: MARKUP } });
  await runner.ask('nats', 'outcome', { decision_id, outcome: 'error', cost_cents: 125 });
  await step({ tool_name: 'drop' });
  const { approval } = await step({ tool_name: 'pay' });
  await workspace.ok('POST', `/firewall/approvals/${approval.id}/reject`);
  await runner.evaluate({ tool_name: 'read', session_id: 'chat-1' });
  await workspace.awaitEvents(4);
  await workspace.awaitEvents(2, 'type=approval');

  const page = await openConsole(workspace, '/runs');
  await showsRows(page, 'Allow 1Hold 1Deny 131$1.25');
  await look(page, 'runs');
  await page.getByRole('link', { name: '../<img src=x' }).click();
  const steps = region(page, 'Timeline').getByRole('listitem');
  const traceLink = region(page, 'Summary').getByRole('link', { name: trace });
  expect(await traceLink.getAttribute('href')).toBe(`https://traces.example/t/${trace}?view=all`);
  expect(await steps.allTextContents()).toEqual([
    expect.stringMatching(/^<img.*AllowFailed.*\{"path":"<img/),
    expect.stringMatching(/^drop.*Deny.*no drops/),
    expect.stringMatching(/^pay.*Hold.*Rejected Reviewed by admin/),
  ]);
  await look(page, 'run');
  await steps.nth(1).click();
  await sees(page.getByRole('dialog'), 'release-bot asked for drop');
  await button(page, 'Close').click();

  await button(page, 'Halt this run').click();
  await button(page, 'Halt now').click();
  await sees(page, 'is halted');
  expect(await step({ tool_name: 'read' })).toMatchObject({ reason_code: 'halted' });

  await page.goto('/runs?group_by=session');
  await showsRows(page, 'chat-1');
  // A finding does not say whether an id is a run's or a session's.
  await page.goto('/run?run_id=chat-1');
  await page.getByRole('heading', { name: 'Session chat-1' }).waitFor();
  await page.goto('/run?run_id=none');
  await sees(page, 'The record has no call with this id');
});

test('each gap leads to writing a rule for exactly that tool, but not for a viewer', async () => {
  const { workspace, runner } = await start();
  const tool_name = `a&b=c#${MARKUP}`;
  for (const name of ['drop', tool_name]) await runner.evaluate({ tool_name: name, run_id: 'run-1' });
  await workspace.awaitEvents(2);
  const page = await openConsole(workspace, '/tools');
  await showsRows(page, 'Gap', 'Covered no drops (main)');
  expect(addressOf(await link(page, 'Write a rule').getAttribute('href'))).toEqual([
    '/policies/write-rule',
    { tool_name },
  ]);
  await sees(page, tool_name);
  await look(page, 'tools');
  const draft = await workspace.policy({ name: MARKUP, is_default: false, rules: [] });
  await page.goto(`/tools?status=gap&policy_id=${draft.id}`);
  await showsRows(page, 'Gap', 'Gap');

  const viewer = await openConsole(await workspace.member('viewer'), '/tools?status=gap');
  expect(await refusalOf(button(viewer, 'Write a rule'))).toContain('developer');
  await viewer.goto('/run?run_id=run-1');
  expect(await refusalOf(button(viewer, 'Halt this run'))).toContain('developer');
  await link(viewer.getByRole('main'), 'Events').click();
  await showsRows(viewer, 'Allow', 'Deny');
  expect(await refusalOf(button(viewer, 'Export'))).toContain('admin');
});

test('a decision from the last known policy says so', async () => {
  const { workspace, runner } = await start();
  await runner.evaluate({ tool_name: 'read' });
  const { seq } = await recordAsStale(workspace, (await workspace.awaitEvents(1))[0]);
  const page = await openConsole(workspace, `/events?event=${seq}`);
  await sees(page.getByRole('dialog'), 'Decided by the last known policy');
});
