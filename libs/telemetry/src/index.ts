export { log, logFailure } from './log';
export * from './metrics';
export * from './setup';
export * from './spans';
