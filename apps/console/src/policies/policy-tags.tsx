import { Group } from '@mantine/core';
import { Tag } from '../parts/tags';
import type { PolicySettings } from './document/policy-document';

type Standing = Pick<PolicySettings, 'enabled' | 'is_default' | 'shadow_mode'>;

export function PolicyTags({ enabled, is_default, shadow_mode }: Standing) {
  return (
    <Group component="span" display="inline-flex" gap={4}>
      {is_default && <Tag tone="info">Default</Tag>}
      {enabled ? <Tag tone="good">Enabled</Tag> : <Tag>Disabled</Tag>}
      {shadow_mode && <Tag tone="changed">Shadow</Tag>}
    </Group>
  );
}
