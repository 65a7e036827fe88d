import { type DynamicModule, Module } from '@nestjs/common';
import { Bus } from '@toolwarden/bus';
import type { ServiceName } from '@toolwarden/contracts';
import { Closing } from './closing';
import { ErrorReplies } from './error-replies';
import { HealthController } from './health/health.controller';
import { Stores } from './health/stores';
import { Admission } from './http/admission';
import { busProvider, SERVICE_NAME } from './providers';

/** What every service has: the bus, health and metrics. */
@Module({
  controllers: [HealthController],
  providers: [Admission, busProvider, Closing, ErrorReplies, Stores],
  exports: [Admission, Bus, Closing, ErrorReplies, SERVICE_NAME, Stores],
})
export class ServiceModule {
  static named(service: ServiceName): DynamicModule {
    return { module: ServiceModule, providers: [{ provide: SERVICE_NAME, useValue: service }] };
  }
}
