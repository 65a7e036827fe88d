export { compile, compileDraft, type CompiledPolicy } from './compile';
export { compileGlob } from './conditions/glob';
export { compilePath } from './json-path/compile-path';
export { type Circumstances, decide, type Judgement } from './decide';
export * from './documents/policy-file';
export * from './documents/yaml-document';
export { lint } from './lint/lint';
export {
  afterOutcome,
  type Footprint,
  type RunState,
  type StateScope,
  withRefusal,
} from './run-state/run-state';
export * from './run-state/runs';
export { withoutSpend, withSpend } from './run-state/spend';
export * from './schema/messages';
export { noExplanation } from './walk';
export * from './schema/policy';
export * from './schema/rule';
export { type BindingSkill, QUARANTINE_HOLD } from './skill-mode';
export { ToolIndex } from './tool-index';
