export * from './entrance';
export * from './providers';
export * from './rate-limits';
export * from './stream-watch';
export * from './turns';
