export * from './columns';
export * from './copy-rows';
export * from './database';
export * from './paging';
