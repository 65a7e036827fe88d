export * from './sealer';
export * from './sweep';
