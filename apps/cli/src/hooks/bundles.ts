import { accessSync, constants, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { installation } from '../installation';

interface Bundle {
  /** Runs the code that most calls need, so that the cache holds it compiled. */
  rehearse(): Promise<void> | void;
}

/** Loads a module and all that it imports from one file, and from V8's compiled form of that. */
export async function loadBundle<Module extends Bundle>(name: string): Promise<Module> {
  const filename = `${installation.bundles}/${name}.js`;
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- `nest build` alone makes no bundles.
  if (!existsSync(filename)) return require(`${__dirname}/${name}`) as Module;

  const cache = `${name}.${process.version}-${process.arch}.cache`;
  const cachedData = readCache(cache);
  const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData });
  const load = script.runInThisContext() as (require: NodeJS.Require, directory: string) => Module;
  const module = load(require, installation.bundles);
  if (!cachedData || script.cachedDataRejected) {
    await writeCache(cache, 0o644, async () => {
      await module.rehearse();
      return script.createCachedData();
    });
  }
  return module;
}

/** Caches lie beside the hook's code, so that whoever could forge one could as well edit that. */
export function readCache(name: string): Buffer | undefined {
  try {
    return readFileSync(`${installation.bundles}/${name}`);
  } catch {
    return undefined;
  }
}

/** Where that cannot be done, the hook is only slower. */
export async function writeCache(
  name: string,
  mode: number,
  content: () => Promise<Buffer> | string,
): Promise<void> {
  const file = `${installation.bundles}/${name}`;
  const draft = `${file}.${process.pid}`;
  try {
    accessSync(installation.bundles, constants.W_OK);
    writeFileSync(draft, await content(), { mode, flush: true });
    renameSync(draft, file);
  } catch {
    if (existsSync(draft)) rmSync(draft);
  }
}
