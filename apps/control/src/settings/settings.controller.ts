import { Controller, Res } from '@nestjs/common';
import {
  type SettingsChange,
  settingsChangeSchema,
  type StoredSettings,
  storedSettingsSchema,
} from '@toolwarden/contracts';
import { Route, ValidBody } from '@toolwarden/service';
import type { FastifyReply } from 'fastify';
import { Acting, type Actor } from '../access/actor';
import { tagged } from '../access/preconditions';
import { SettingsStore } from './settings-store';

const SETTINGS = { path: '/api/workspace/firewall/settings', response: storedSettingsSchema };
const UPDATE = { ...SETTINGS, caller: 'developer', body: settingsChangeSchema, conditional: true } as const;

@Controller()
export class SettingsController {
  constructor(private readonly settings: SettingsStore) {}

  @Route({ ...SETTINGS, method: 'GET', caller: 'viewer', summary: 'Read the settings' })
  get(@Acting() actor: Actor, @Res({ passthrough: true }) reply: FastifyReply): Promise<StoredSettings> {
    return tagged(reply, this.settings.get(actor.workspaceId));
  }

  @Route({ ...UPDATE, method: 'PUT', summary: 'Change the settings that are given, and keep the rest' })
  put(
    @Acting() actor: Actor,
    @ValidBody() { revision: _read, ...changed }: SettingsChange,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StoredSettings> {
    return tagged(reply, this.settings.update(actor, changed));
  }

  @Route({ ...UPDATE, method: 'PATCH', summary: 'The same as PUT' })
  patch(
    @Acting() actor: Actor,
    @ValidBody() changed: SettingsChange,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StoredSettings> {
    return this.put(actor, changed, reply);
  }
}
