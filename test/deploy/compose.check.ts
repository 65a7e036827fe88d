import { execFileSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { SERVICES } from '@toolwarden/contracts';
import { CLI } from '@toolwarden/harness';
import { parse } from 'yaml';
import { OWN_SECRETS, unknownTo } from './settings';
import { run, scratch } from './tools';

const folder = join(scratch, 'deploy/secrets');
execFileSync(process.execPath, [CLI, 'secrets', folder]);
const lines = readFileSync(join(folder, 'compose.env'), 'utf8').trim().split('\n');
const generated: Record<string, string> = Object.fromEntries(lines.map((line) => line.split('=')));

function configure(variables: string[]) {
  const file = join(scratch, 'variables.env');
  writeFileSync(file, variables.join('\n'));
  const project = ['--file', 'docker-compose.yml', '--project-directory', scratch, '--env-file', file];
  return JSON.parse(run('COMPOSE', [...project, '--profile', 'monitoring', 'config', '--format', 'json']));
}

const { services, secrets } = configure(lines);
const containers = Object.entries<any>(services);

test.each(Object.keys(generated))('%s has no default', (name) => {
  expect(() => configure(lines.filter((line) => !line.startsWith(`${name}=`)))).toThrow(name);
});

describe.each(SERVICES)('%s', (name) => {
  const service = services[name];

  test('runs the one image, with settings that it reads', () => {
    expect(service).toMatchObject({ image: services.gateway.image, command: ['serve', name] });
    expect(unknownTo(name, Object.keys(service.environment))).toEqual([]);
  });

  test('has only its own secrets', () => {
    const values = Object.values(service.environment).join(' ');
    const held = Object.keys(generated).filter((secret) => values.includes(String(generated[secret])));
    const own = OWN_SECRETS[name].map((secret) => secret.replace('REDIS_URL', 'REDIS_PASSWORD'));
    expect(held.sort()).toEqual(['POSTGRES_PASSWORD', ...own]);
    expect('redis' in service.networks).toBe(own.includes('REDIS_PASSWORD'));

    const fileAt = (path: string) =>
      secrets[service.secrets.find(({ target }) => basename(target) === basename(path)).source].file;
    const named = Object.entries<string>(service.environment).filter(([key]) => key.endsWith('_FILE'));
    expect(named.map(([, path]) => basename(fileAt(path)))).toEqual(
      name === 'control' ? ['control.creds', 'bus-authority.json'] : [`${name}.creds`],
    );
    expect(service.secrets).toHaveLength(named.length);
  });

  test('is scraped at its port', () => {
    const [job] = parse(readFileSync('deploy/prometheus.yaml', 'utf8')).scrape_configs;
    const port = Number(service.environment.PORT);
    expect(job.dns_sd_configs).toContainEqual({ type: 'A', names: [name], port });
  });
});

test("a container's user can read the secret files, and no other user of the host", () => {
  expect(statSync(folder).mode & 0o077).toBe(0);
  for (const { file } of Object.values<any>(secrets)) expect(statSync(file).mode & 0o004).toBe(0o004);
});

test.each(containers)('%s is confined', (name, container) => {
  expect(container).toMatchObject({
    read_only: true,
    cap_drop: ['ALL'],
    security_opt: ['no-new-privileges:true'],
  });
  for (const port of container.ports ?? []) expect(port.host_ip).toBe('127.0.0.1');
  expect('healthcheck' in container).toBe(name !== 'collector');
});

test("the image's user is not root, and is a number, which Kubernetes can check", () => {
  const users = readFileSync('deploy/Dockerfile', 'utf8').match(/^USER .*/gm);
  expect(users).toEqual(['USER 1000:1000']);
});
