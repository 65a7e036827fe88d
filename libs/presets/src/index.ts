export * from './levels';
export * from './presets';
