export { type ArgumentCheck, compileArgumentCheck } from './arguments';
export { checkDeclaration } from './declaration';
export { type FilledRequest, fillTemplate } from './template';
