export * from './backtest';
export { recordedCall } from './recorded-call';
