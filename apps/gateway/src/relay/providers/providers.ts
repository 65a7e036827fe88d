import { Injectable } from '@nestjs/common';
import { type KeyContext, RevisionCache } from '@toolwarden/configuration';
import { type Price, type Provider, type ProviderApi, Refusal } from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { compileGlob } from '@toolwarden/policy';
import type { Reachable } from '../../outbound/channels';

type Row = Reachable & Pick<Provider, 'name' | 'api' | 'base_url' | 'model_glob' | 'prices'>;
export type ProviderEntry = Row & { priceOf: (model: string) => Price | undefined };

const READ = 'SELECT * FROM providers WHERE workspace_id = $1 AND enabled ORDER BY position';

/** The glob that spells out most of a name wins, and among equals the first. */
function chooser<Value>(entries: [glob: string, Value][]): (name: string) => Value | undefined {
  const weightOf = (glob: string) => (glob.includes('*') ? glob.replaceAll('*', '').length : 1e6);
  const tests = entries
    .toSorted(([left], [right]) => weightOf(right) - weightOf(left))
    .map(([glob, value]) => ({ matches: compileGlob(glob), value }));
  return (name) => tests.find(({ matches }) => matches(name))?.value;
}

/** A workspace's enabled providers. */
export class ProviderList {
  private readonly all: ProviderEntry[];
  private readonly choosers: Record<ProviderApi, (model: string) => ProviderEntry | undefined>;

  constructor(rows: Row[]) {
    this.all = rows.map((row) => ({ ...row, priceOf: chooser(Object.entries(row.prices)) }));
    const chooserOf = (api: ProviderApi) => chooser(this.of(api).map((each) => [each.model_glob, each]));
    this.choosers = { openai: chooserOf('openai'), anthropic: chooserOf('anthropic') };
  }

  of(api: ProviderApi): ProviderEntry[] {
    return this.all.filter((provider) => provider.api === api);
  }

  find(api: ProviderApi, model: string): ProviderEntry | undefined {
    return this.choosers[api](model);
  }

  serving(api: ProviderApi, model: string): ProviderEntry {
    const provider = this.find(api, model);
    if (provider) return provider;
    throw new Refusal(
      'not_found',
      `no ${api} provider of this workspace serves this model; see "toolwarden providers"`,
    );
  }
}

/** Every change to a provider gives its workspace a new revision. */
@Injectable()
export class Providers {
  private readonly cache = new RevisionCache(
    async (workspaceId) =>
      new ProviderList(await this.database.prepared<Row>('read providers', READ, [workspaceId])),
  );

  constructor(private readonly database: Database) {}

  at(key: KeyContext): ProviderList | Promise<ProviderList> {
    return this.cache.at(key);
  }
}
