import { Controller, Param } from '@nestjs/common';
import { type Page, pageSchema } from '@toolwarden/contracts';
import { type Preset, presetSchema } from '@toolwarden/policy';
import { listPresets, presetNamed } from '@toolwarden/presets';
import { Route } from '@toolwarden/service';

const PRESETS = { method: 'GET', path: '/api/workspace/firewall/presets', caller: 'viewer' } as const;

@Controller()
export class PresetsController {
  @Route({ ...PRESETS, summary: 'List the presets and starter policies', response: pageSchema(presetSchema) })
  list(): Page<Preset> {
    return { items: listPresets(), next_cursor: null };
  }

  @Route({ ...PRESETS, path: `${PRESETS.path}/:name`, summary: 'Read a preset', response: presetSchema })
  get(@Param('name') name: string): Preset {
    return presetNamed(name);
  }
}
