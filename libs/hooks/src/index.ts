export * from './answers';
export { HOOK_CLIENTS, type HookClient, isHookClient } from './clients';
export * from './events';
