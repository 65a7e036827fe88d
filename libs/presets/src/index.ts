export * from './files';
export * from './levels';
export * from './presets';
