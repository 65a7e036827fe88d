import { Controller } from '@nestjs/common';
import { readSubjectPrefix } from '@toolwarden/bus';
import { type Doors, doorsSchema, readEnvironment } from '@toolwarden/contracts';
import { Route } from '@toolwarden/service';
import { z } from 'zod';

// Every member reads these, and the console puts them into commands.
const ADDRESS = /^[a-z]+:\/\/[\w.:/[\]-]+$/;
const CLUSTER = /^[a-z]+:\/\/[\w.:/[\]-]+(?:,[a-z]+:\/\/[\w.:/[\]-]+)*$/;

const address = (form: RegExp, example: string) =>
  z
    .string()
    .regex(form, `must be an address with no password, such as ${example}`)
    .transform((url) => url.replace(/\/$/, ''))
    .optional();

const settingsSchema = z.object({
  TOOLWARDEN_PUBLIC_GATEWAY_URL: address(ADDRESS, 'https://agents.example.com'),
  TOOLWARDEN_PUBLIC_NATS_URL: address(CLUSTER, 'tls://nats.example.com:4222'),
});

@Controller()
export class DoorsController {
  private readonly settings = readEnvironment(settingsSchema);

  @Route({
    method: 'GET',
    path: '/api/workspace/firewall/doors',
    caller: 'viewer',
    summary: 'The addresses at which agents connect',
    response: doorsSchema,
  })
  doors(): Doors {
    return {
      gateway_url: this.settings.TOOLWARDEN_PUBLIC_GATEWAY_URL ?? null,
      nats_url: this.settings.TOOLWARDEN_PUBLIC_NATS_URL ?? null,
      subject_prefix: readSubjectPrefix(),
    };
  }
}
