import { checkServerIdentity, type PeerCertificate } from 'node:tls';
import type { ConnectionOptions } from 'nats';

/** A `tls://` address or any of the files asks for TLS, and a server that offers none is then refused. */
export function tlsOptions(urls: URL[]): Pick<ConnectionOptions, 'tls'> {
  const { NATS_TLS_CA_FILE: caFile, NATS_TLS_CERT_FILE: certFile, NATS_TLS_KEY_FILE: keyFile } = process.env;
  if (!caFile && !certFile && !keyFile && urls.every(({ protocol }) => protocol !== 'tls:')) return {};
  // The client would check a server that it dials by its IP address against the name "localhost".
  const fitsAnyHost = (_dialled: string, certificate: PeerCertificate) =>
    urls
      .map(({ hostname }) => checkServerIdentity(hostname.replace(/^\[|\]$/g, ''), certificate))
      .reduce((first, mismatch) => mismatch && first);
  const tls = { caFile, certFile, keyFile, checkServerIdentity: fitsAnyHost };
  return { tls };
}
