import type { Provider } from '@nestjs/common';
import { Entrance } from './entrance';
import { LastKnownKeys } from './last-known-keys';
import { RateLimits } from './rate-limits';
import { Turns } from './turns';

/** For a service that answers agents. It must provide `KeyReader`. */
export const entranceProviders: Provider[] = [Entrance, LastKnownKeys, RateLimits, Turns];
