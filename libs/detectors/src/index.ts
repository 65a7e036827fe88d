export * from './catalogue';
export { namesSecret } from './secret-names';
export { redactValue } from './redact-value';
export { type Finding, marker, type Scanner } from './scanner';
