import { accessSync, constants, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Script } from 'node:vm';
import { installation } from '../installation';

type Judge = typeof import('./judge');

const BUNDLE = installation.hookBundle;
// Beside the code, so that whoever could forge it could as well edit that. It holds no policy.
const CACHE = `${BUNDLE}.${process.version}-${process.arch}.cache`;

let loading: Promise<Judge> | undefined;

/** From one file and V8's compiled form of it, which is several times as fast as from its hundreds of modules. */
export function loadJudge(): Promise<Judge> {
  // `nest build` alone makes no bundle.
  return (loading ??= existsSync(BUNDLE) ? loadBundle() : import('./judge'));
}

async function loadBundle(): Promise<Judge> {
  const cachedData = readCache();
  const script = new Script(readFileSync(BUNDLE, 'utf8'), { filename: BUNDLE, cachedData });
  const load = script.runInThisContext() as (require: NodeJS.Require, directory: string) => Judge;
  const judge = load(require, dirname(BUNDLE));
  if (!cachedData || script.cachedDataRejected) await writeCache(script, judge);
  return judge;
}

function readCache(): Buffer | undefined {
  try {
    return readFileSync(CACHE);
  } catch {
    return undefined;
  }
}

/** Where that cannot be done, the hook is only slower. */
async function writeCache(script: Script, judge: Judge): Promise<void> {
  const draft = `${CACHE}.${process.pid}`;
  try {
    accessSync(dirname(CACHE), constants.W_OK);
    await judge.rehearse();
    writeFileSync(draft, script.createCachedData(), { mode: 0o644, flush: true });
    renameSync(draft, CACHE);
  } catch {
    if (existsSync(draft)) rmSync(draft);
  }
}
