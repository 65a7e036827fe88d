import {
  type AccessChange,
  type AuthMode,
  decodeText,
  type JsonObject,
  toCredential,
} from '@toolwarden/contracts';
import { readDocument } from '../files/input';
import { Failure } from '../terminal/failure';

export interface CredentialOptions {
  auth?: AuthMode;
  credentialFile?: string;
  credentialEnv?: string;
}

/** The fields that set a credential, or none if the options give none. `usual` is the mode without --auth. */
export async function readCredential(
  options: CredentialOptions,
  usual: AuthMode = 'none',
): Promise<AccessChange> {
  const [{ auth }, given] = [options, await readSecret(options)];
  if (given === undefined) {
    if (auth && auth !== 'none')
      throw new Failure(`--auth ${auth} needs --credential-file or --credential-env.`);
    return auth ? { auth_mode: auth } : {};
  }
  if (auth === 'none') throw new Failure('--auth none takes no credential.');
  const auth_mode = auth ?? (usual === 'none' ? 'bearer' : usual);
  const auth_json = fieldsIn(given, auth_mode);
  toCredential(auth_mode, auth_json);
  return { auth_mode, auth_json };
}

export async function readSecret({
  credentialFile,
  credentialEnv,
}: CredentialOptions): Promise<string | undefined> {
  return credentialFile === undefined ? variable(credentialEnv) : readDocument(credentialFile, decodeText);
}

function variable(name: string | undefined): string | undefined {
  if (name === undefined || process.env[name]) return name && process.env[name];
  // Anything else may be the secret itself, given by mistake.
  const shown = /^[A-Z]+(?:_[A-Z\d]+)*$/.test(name) ? name : 'a variable';
  throw new Failure(
    `--credential-env names ${shown}, which is not set. Give the variable's name, without a $.`,
  );
}

/** JSON text is left to the schema. */
function fieldsIn(given: string, mode: AuthMode): JsonObject | string {
  const text = given.trim();
  if (!text) throw new Failure('The credential is empty.');
  if (text.startsWith('{')) return text;
  if (mode === 'bearer') return { token: text.replace(/^Bearer +/i, '') };
  if (mode !== 'basic') throw new Failure(`A credential for --auth ${mode} must be a JSON object.`);
  // A password may end in a space.
  const [, username, password = ''] = /^([^:\r\n]*):(.*)[\r\n]*$/.exec(given) ?? [];
  if (username === undefined)
    throw new Failure('A credential for --auth basic must be one line of user:password.');
  return { username, password };
}
