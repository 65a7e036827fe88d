import { SERVICES } from '@toolwarden/contracts';
import { installation } from '../installation';
import { Failure } from '../terminal/failure';
import type { Output } from '../terminal/output';

/** Runs the service's own entry file in this process, so that signals reach it directly. */
export async function serve(_output: Output, service: string): Promise<void> {
  if (!SERVICES.some((name) => name === service))
    throw new Failure(`The service must be one of ${SERVICES.join(', ')}.`);
  await import(installation.serviceEntry(service));
}
