import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseAllDocuments } from 'yaml';

export const CHART = 'deploy/helm/toolwarden';

export const scratch = mkdtempSync(join(tmpdir(), 'toolwarden-deploy-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** Gives the output, or throws it. No variable of the caller's can stand in for a missing password. */
export function run(tool: 'HELM' | 'COMPOSE' | 'PROMTOOL', args: string[], input?: string) {
  const [program = '', ...rest] = String(process.env[`DEPLOY_${tool}`]).split(' ');
  const env = { PATH: process.env.PATH, HOME: process.env.HOME };
  const { status, stdout, stderr, error } = spawnSync(program, [...rest, ...args], { env, input });
  if (status !== 0) throw error ?? new Error(`${stdout}${stderr}`);
  return stdout.toString();
}

export function render(values: object = {}) {
  const args = ['template', 'toolwarden', CHART, '--namespace', 'firewall', '--values', '-'];
  const all = parseAllDocuments(run('HELM', args, JSON.stringify(values))).map((document) => {
    expect(document.errors).toEqual([]);
    return document.toJS();
  });
  const find = (kind: string, service?: string) =>
    all.find((each) => each?.kind === kind && (!service || each.metadata.name === `toolwarden-${service}`));
  return { all, find, pod: (service: string) => find('Deployment', service).spec.template.spec };
}
