export * from './entrance';
export * from './providers';
export * from './rate-limits';
export * from './turns';
