export * from './copy-rows';
export * from './database';
