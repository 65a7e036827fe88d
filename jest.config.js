const shared = {
  testEnvironment: 'node',
  transform: {
    '\\.ts$': ['ts-jest', { tsconfig: 'tsconfig.json' }],
    // unbash is an ES module, which Node can require and jest cannot.
    'unbash.+\\.js$': ['ts-jest', { tsconfig: { allowJs: true } }],
  },
  transformIgnorePatterns: ['/node_modules/(?!unbash/)'],
  moduleNameMapper: { '^@toolwarden/(.*)$': '<rootDir>/libs/$1/src' },
  modulePathIgnorePatterns: ['<rootDir>/dist/'],
};

module.exports = {
  testTimeout: 120_000,
  // Several suites start a stack of their own.
  maxWorkers: 2,
  projects: [
    { ...shared, displayName: 'unit', testMatch: ['<rootDir>/{apps,libs}/**/*.spec.ts'] },
    {
      ...shared,
      displayName: 'stack',
      testMatch: ['<rootDir>/test/**/*.spec.ts'],
      globalSetup: '<rootDir>/test/support/start-shared-stack.ts',
      globalTeardown: '<rootDir>/test/support/stop-shared-stack.ts',
    },
  ],
};
