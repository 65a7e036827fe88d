// Preloaded into the processes that tests start. Node spends most of a start on finding, reading and
// compiling the same two thousand files, so the first process of each kind leaves all that in one file.
const { hash } = require('node:crypto');
const { existsSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const Module = require('node:module');
const { dirname, join } = require('node:path');
const { deserialize, serialize, setFlagsFromString } = require('node:v8');
const { Script } = require('node:vm');

// A new folder for each run of the tests, so nothing in it can be older than the build.
const folder = process.env.START_CACHE_DIRECTORY;
const [, entry = '', command] = process.argv;
// Left to Node: a compiled script can neither import() nor be an ES module.
const NEEDS_NODE = /^#!|\bimport\(|^(?:import|export)\b/m;
const WORTH_SAVING = 20;
const SETTLED_MS = 5_000;

// The hook has a cache of its own, which is tested as it is.
if (folder && command !== 'hook' && /\/(?:bin\/toolwarden|dist\/apps\/\w+\/src\/main)\.js$/.test(entry))
  useCache(join(folder, hash('sha1', `${entry} ${command}`)));

function useCache(file) {
  // Optimising fetch's parser takes longer than most commands use it for.
  setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
  const { paths, modules } = existsSync(file) ? deserialize(readFileSync(file)) : { paths: {}, modules: {} };
  const { _resolveFilename: resolve, _extensions: loaders } = Module;
  const [load, compile] = [loaders['.js'], Module.prototype._compile];
  const added = [];

  Module._resolveFilename = (name, parent, isMain, options) => {
    if (options || !parent) return resolve.call(Module, name, parent, isMain, options);
    return (paths[`${parent.path} ${name}`] ??= resolve.call(Module, name, parent, isMain));
  };
  loaders['.js'] = (module, filename) =>
    modules[filename] ? module._compile(modules[filename].source, filename) : load(module, filename);

  Module.prototype._compile = function (source, filename, format) {
    const kept = modules[filename];
    if (kept?.source === source) return run(this, source, kept.code);
    if (kept || format === 'module' || NEEDS_NODE.test(source))
      return compile.call(this, source, filename, format);
    added.push({ filename, source, script: run(this, source) });
  };

  // Late, so that the functions which a start calls are compiled too.
  const save = () => {
    if (added.length < WORTH_SAVING || !existsSync(folder)) return;
    for (const { filename, source, script } of added.splice(0))
      // Another preload may have changed it.
      if (source === readFileSync(filename, 'utf8'))
        modules[filename] = { source, code: script.createCachedData() };
    writeFileSync(`${file}.${process.pid}`, serialize({ paths, modules }));
    renameSync(`${file}.${process.pid}`, file);
  };
  setTimeout(save, SETTLED_MS).unref();
  process.on('exit', save);
}

function run(module, source, cachedData) {
  const { exports, filename } = module;
  const require = Object.assign((name) => module.require(name), {
    resolve: (name) => Module._resolveFilename(name, module),
    cache: Module._cache,
    main: process.mainModule,
  });
  const script = new Script(Module.wrap(source), { filename, cachedData });
  script.runInThisContext().call(exports, exports, require, module, filename, dirname(filename));
  return script;
}
