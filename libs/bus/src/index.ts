export * from './authority';
export * from './bus';
export * from './operator-setup';
export * from './record-consumer';
export * from './record-stream';
export * from './responder';
export * from './revocations';
export * from './settings';
