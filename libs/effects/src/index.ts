export type { Action } from './action';
export { Allowance, STEPS } from './allowance';
export { hostOf, hostsOf } from './hosts';
export { pathActions } from './path-actions';
export { isFirewallData, isSecretFile } from './paths/sensitive-files';
export { shellActions } from './shell/shell-actions';
export { hasMissedParser, prepareEffects, sqlActions } from './sql/sql-actions';
export { urlActions } from './url-actions';
