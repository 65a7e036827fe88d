export * from './key-reader';
export * from './policy-cache';
