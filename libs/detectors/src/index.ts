export * from './catalogue';
export { redactValue } from './redact-value';
export { type Finding, marker, type Scanner } from './scanner';
