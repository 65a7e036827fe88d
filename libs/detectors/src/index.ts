export * from './catalogue';
export * from './markers';
export * from './mask-for-review';
export { namesSecret } from './secret-names';
export { redactValue, ValueRedactor } from './redact-value';
export * from './sanitizer';
export type { Scanner } from './scanner';
