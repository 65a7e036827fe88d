import 'reflect-metadata';
import { setTimeout as pause } from 'node:timers/promises';
import type { Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { Bus, readBusSettings } from '@toolwarden/bus';
import { LIMITS, readEnvironment, Refusal, type ServiceName } from '@toolwarden/contracts';
import { log, startTelemetry } from '@toolwarden/telemetry';
import { z } from 'zod';
import { Closing } from './closing';
import { ErrorReplies } from './error-replies';
import { HttpDoor } from './http/http-door';
import { declaredRoutes } from './http/route';
import { BusTransport } from './nats/bus-transport';

export interface ServiceOptions {
  name: ServiceName;
  module: Type;
  defaultPort: number;
  bodyLimit?: number;
  prepare?: (app: NestFastifyApplication) => void;
}

// Of the time for draining, what is kept for sending events and closing the stores.
const LAST_STEPS_MS = 1_000;

/** Runs a service until it is told to stop. One that cannot start exits, and whatever runs it tries again. */
export function runService(options: ServiceOptions): void {
  process.on('uncaughtException', crash);
  start(options).catch(crash);
}

async function start({ name, module, defaultPort, bodyLimit, prepare }: ServiceOptions): Promise<void> {
  const telemetry = await startTelemetry(name);
  const { HOST, PORT } = readEnvironment(
    z.object({
      HOST: z.string().default('127.0.0.1'),
      PORT: z.coerce.number().int().min(0).max(65_535).default(defaultPort),
    }),
  );
  const { replyPrefixes } = readBusSettings();
  const routes = declaredRoutes(module);

  const door = new HttpDoor(bodyLimit ?? LIMITS.callBytes);
  const nestOptions = { logger: false, abortOnError: false, bodyParser: false } as const;
  const app = await NestFactory.create<NestFastifyApplication>(module, door.adapter, nestOptions);
  door.install(app);
  prepare?.(app);

  const bus = app.get(Bus);
  const transport = new BusTransport(bus, app.get(ErrorReplies), (controller) => app.get(controller), {
    queue: `toolwarden-${name}`,
    replyPrefixes,
  });
  app.connectMicroservice({ strategy: transport });

  // HTTP comes last, so an open port means that the subjects are answered too.
  await app.init();
  await app.startAllMicroservices();
  await app.listen(PORT, HOST);
  void bus.connection.closed().then((error) => error && crash(error));

  const closing = app.get(Closing);
  onStopSignal(closing.delayMs + closing.limitMs, async () => {
    closing.isAnnounced = true;
    door.stopKeepingConnections();
    log.info('stopping');
    await pause(closing.delayMs);
    closing.begin();
    // Before the modules' own hooks, which end what a request may still need.
    await Promise.all([transport.close(), door.close(closing.limitMs - LAST_STEPS_MS)]);
    await app.close();
    await telemetry.shutdown();
    log.info('stopped');
  });
  log.info({ url: await app.getUrl(), routes: routes.length }, 'ready');
}

function onStopSignal(limitMs: number, drain: () => Promise<void>): void {
  let stopping = false;
  const stop = () => {
    if (stopping) return;
    stopping = true;
    setTimeout(() => crash(new Error('could not finish its work in time')), limitMs);
    drain().then(() => process.exit(0), crash);
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
}

function crash(error: unknown): never {
  log.fatal({ err: error instanceof Refusal ? inWords(error) : error }, 'cannot go on');
  process.exit(1);
}

/** After "SOME_KEY:" the log would take our words for the key, and hide them. */
const inWords = ({ message }: Refusal) => message.replace(/(?<=\b[A-Z_]+_(?:KEY|TOKEN|SECRET)): /g, ' ');
