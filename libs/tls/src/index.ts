export * from './tls-settings';
