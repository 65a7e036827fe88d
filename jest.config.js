const asTheCompilerDoes = {
  jsc: {
    target: 'es2023',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
  },
};

const shared = {
  testEnvironment: 'node',
  // Globals are slow to reach from jest's sandbox, so each module is handed those that inner loops use.
  sandboxInjectedGlobals:
    'Array Error Infinity JSON Map Math Number Object RegExp Set String Symbol Uint8Array'.split(' '),
  // unbash is an ES module, which Node can require and jest cannot.
  transform: { '\\.ts$|unbash.+\\.js$': ['@swc/jest', asTheCompilerDoes] },
  transformIgnorePatterns: ['/node_modules/(?!unbash/)'],
  moduleNameMapper: { '^@toolwarden/(.*)$': '<rootDir>/libs/$1/src' },
  modulePathIgnorePatterns: ['<rootDir>/dist/'],
};

module.exports = {
  testTimeout: 120_000,
  // Enough to keep two cores busy while suites wait. Several start a stack of their own, so not more.
  maxWorkers: 3,
  // Each suite leaves an AsyncLocalStorage of jest's behind, which slows every later promise in its worker.
  workerIdleMemoryLimit: '300MB',
  testSequencer: '<rootDir>/test/support/sequencer.cjs',
  projects: [
    { ...shared, displayName: 'unit', testMatch: ['<rootDir>/{apps,chaos,libs}/**/*.spec.ts'] },
    {
      ...shared,
      displayName: 'stack',
      testMatch: ['<rootDir>/test/**/*.spec.ts'],
      globalSetup: '<rootDir>/test/support/start-shared-stack.ts',
      globalTeardown: '<rootDir>/test/support/stop-shared-stack.ts',
    },
  ],
};
