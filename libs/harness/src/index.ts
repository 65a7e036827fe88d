export * from './stack-process';
