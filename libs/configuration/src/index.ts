export * from './halt-reader';
export * from './key-fields';
export * from './key-reader';
export * from './members';
export * from './policy-cache';
export * from './revision-cache';
export * from './settings';
export * from './skill-reader';
