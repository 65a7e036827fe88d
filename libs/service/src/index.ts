export * from './health/stores';
export * from './http/inputs';
export * from './http/route';
export * from './nats/answers';
export * from './providers';
export * from './run-service';
export * from './service.module';
