export type { ApprovalStatus, CallInput, Decision, Outcome, OutcomeReceipt } from '@toolwarden/contracts';
export type { ClientOptions, RequestOptions } from './client';
export { ApprovalPendingError, DeniedError, RequestError, ToolwardenError, UnavailableError } from './errors';
export type { CallOptions, GuardOptions, Guarded, Tool } from './guard-options';
export { Toolwarden, type ToolwardenOptions } from './toolwarden';
