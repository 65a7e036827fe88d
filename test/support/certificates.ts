import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** A private authority, a certificate for 127.0.0.1, one for the client `toolwarden`, and a stranger's authority. */
export function makeCertificates(folder: string) {
  const issue = (name: string, ...options: string[]) => {
    const [cert, key] = [join(folder, `${name}.pem`), join(folder, `${name}.key`)];
    const request = 'req -x509 -nodes -days 1 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1'.split(' ');
    execFileSync('openssl', [...request, '-subj', `/CN=${name}`, '-out', cert, '-keyout', key, ...options], {
      stdio: 'pipe',
    });
    return { cert, key };
  };
  const authority = issue('authority');
  const signed = ['-CA', authority.cert, '-CAkey', authority.key, '-addext', 'basicConstraints=CA:false'];
  return {
    ca: authority.cert,
    otherCa: issue('stranger').cert,
    server: issue('server', ...signed, '-addext', 'subjectAltName=IP:127.0.0.1'),
    client: issue('toolwarden', ...signed),
  };
}

export type Certificates = ReturnType<typeof makeCertificates>;
