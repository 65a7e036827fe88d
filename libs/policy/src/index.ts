export { compile, compileDraft, type CompiledPolicy } from './compile';
export { compilePath } from './json-path/compile-path';
export { decide, type Judgement } from './decide';
export * from './documents/policy-file';
export * from './documents/yaml-document';
export { lint } from './lint/lint';
export * from './schema/messages';
export * from './schema/policy';
export * from './schema/rule';
