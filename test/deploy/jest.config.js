// These checks need Helm, Compose and promtool, so they are apart from `npm test`.
const [unit] = require('../../jest.config').projects;

module.exports = {
  ...unit,
  displayName: 'deploy',
  rootDir: '../..',
  testMatch: ['<rootDir>/test/deploy/*.check.ts'],
  globalSetup: '<rootDir>/test/deploy/find-tools.mjs',
  testTimeout: 120_000,
  maxWorkers: 1,
};
