import { newProviderSchema, type Provider } from '@toolwarden/contracts';
import { YamlDocument } from '@toolwarden/policy';
import { z } from 'zod';
import { ControlDoor } from '../doors/control-door';
import { findNamed, PROVIDERS } from '../doors/registry';
import { readDocument } from '../files/input';
import { type CredentialOptions, readSecret } from '../mcp/credential';
import { declarationDiff } from '../terminal/declaration-diff';
import { Failure } from '../terminal/failure';
import type { Output } from '../terminal/output';

const fileSchema = newProviderSchema.extend({
  api_key: z.never('does not belong in a file; use --credential-file or --credential-env').optional(),
});

export async function listProviders(output: Output): Promise<void> {
  output.list(
    await ControlDoor.open().all<Provider>(PROVIDERS),
    ['NAME', 'ENABLED', 'API', 'MODELS', 'PRICES', 'KEY', 'BASE URL'],
    ({ name, enabled, api, model_glob, prices, has_api_key, base_url }) => [
      name,
      enabled ? 'yes' : 'no',
      api,
      model_glob,
      Object.keys(prices).length,
      has_api_key ? 'sealed' : 'none',
      base_url,
    ],
  );
}

export async function applyProvider(
  output: Output,
  file: string,
  options: CredentialOptions & { dryRun?: boolean },
): Promise<void> {
  if (file === '-' && options.credentialFile === '-')
    throw new Failure('Standard input can hold the provider or its key, not both.');
  const declared = await readDocument(file, (bytes) => new YamlDocument(bytes).read(fileSchema));
  const api_key = (await readSecret(options))?.trim();
  if (api_key === '') throw new Failure('The key is empty.');
  const control = ControlDoor.open();
  const current = (await control.all<Provider>(PROVIDERS)).find(({ name }) => name === declared.name);
  if (current && current.api !== declared.api)
    throw new Failure(
      `"${current.name}" speaks the ${current.api} API. Remove it first, or choose another name.`,
    );

  const diff = [...declarationDiff(current, declared), ...(api_key ? ['+(a new key)'] : [])];
  output.say(diff.length > 0 ? diff : `"${declared.name}" is up to date.`);
  if (diff.length === 0 || options.dryRun) return output.result({ ...current, changed: false, diff });

  const { name, api, ...change } = { ...declared, api_key };
  await control.confirmChange(`${current ? 'Replace' : 'Create'} the provider "${name}"?`);
  const saved = await (current
    ? control.send<Provider>('PATCH', `${PROVIDERS}/${current.id}`, change)
    : control.send<Provider>('POST', PROVIDERS, { name, api, ...change }));
  output.result(
    { ...saved, changed: true, diff },
    `Saved "${name}"${saved.has_api_key ? '' : ', with no key'}.`,
  );
}

export async function removeProvider(output: Output, name: string): Promise<void> {
  const control = ControlDoor.open();
  const provider = await findNamed<Provider>(control, 'provider', name);
  await control.confirmChange(`Remove the provider "${provider.name}" and its key?`);
  await control.send('DELETE', `${PROVIDERS}/${provider.id}`);
  output.result({ id: provider.id, deleted: true }, `Removed "${provider.name}".`);
}
