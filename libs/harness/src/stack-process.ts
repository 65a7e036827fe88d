import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';

/** What a running stack writes to stack.json. */
export interface StackInfo {
  gateway_url: string;
  control_url: string;
  nats_url: string;
  workspace_id: string;
  admin_token: string;
  operator_token: string;
  runner: { id: string; key: string; nats_creds: string; inbox_prefix: string };
  pids: Record<string, number[]>;
  stores: Record<
    | 'NATS_URL'
    | 'NATS_CREDS_FILE'
    | 'REDIS_URL'
    | 'DATABASE_URL'
    | 'TOOLWARDEN_APPROVALS_KEY'
    | 'TOOLWARDEN_AUDIT_KEY'
    | 'TOOLWARDEN_GATEWAY_KEY',
    string
  >;
  evaluation_urls: string[];
  approvals_urls: string[];
  anomaly_urls: string[];
  audit_urls: string[];
}

export interface LaunchOptions {
  /** The working directory of an earlier stack, to start again on its data. */
  directory?: string;
  args?: string[];
  env?: Record<string, string>;
  /** The executable of another installation. */
  cli?: string;
}

/** npm runs tests and benchmarks from the project's root. */
export const CLI = resolve('bin/toolwarden.js');

/**
 * The environment without settings that would aim a throwaway stack at someone's real one,
 * and without extra certificates, which slow the start of every process and are of no use on loopback.
 */
export function cleanEnvironment(): NodeJS.ProcessEnv {
  const isSetting = (name: string) =>
    /^(?:OTEL_|NATS_|REDIS_URL|DATABASE_URL|NODE_EXTRA_CA_CERTS|TOOLWARDEN_(?!STORES_PATH))/.test(name);
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !isSetting(name)));
}

export function readStackInfo(directory: string): StackInfo {
  return JSON.parse(readFileSync(join(directory, '.toolwarden/stack.json'), 'utf8')) as StackInfo;
}

/** A throwaway stack for tests and benchmarks, started as a user starts it. */
export class StackProcess {
  private constructor(
    readonly directory: string,
    readonly child: ChildProcess,
    /** The one-time link that `up` printed. It is in no file. */
    readonly consoleUrl: string,
  ) {}

  static async launch({ directory, args = [], env, cli = CLI }: LaunchOptions = {}): Promise<StackProcess> {
    const cwd = directory ?? mkdtempSync(join(tmpdir(), 'toolwarden-'));
    const child = spawn(process.execPath, [cli, 'up', '--json', '--port', '0', ...args], {
      cwd,
      env: { ...cleanEnvironment(), ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    let complaints = '';
    child.stderr.on('data', (chunk: Buffer) => (complaints += chunk.toString()));
    const line = await new Promise<string>((ready, failed) => {
      createInterface({ input: child.stdout }).once('line', ready);
      child.once('close', () => failed(new Error(`the stack did not start:\n${complaints}`)));
    });
    return new StackProcess(cwd, child, (JSON.parse(line) as { console_url: string }).console_url);
  }

  get info(): StackInfo {
    return readStackInfo(this.directory);
  }

  /** Gives the exit code. */
  async stop(signal: NodeJS.Signals = 'SIGINT'): Promise<number | null> {
    if (this.child.kill(signal)) await once(this.child, 'exit');
    return this.child.exitCode;
  }

  async destroy(): Promise<void> {
    await this.stop();
    rmSync(this.directory, { recursive: true, force: true });
  }
}
