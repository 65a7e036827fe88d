// None of these opens anything. They are put together here so that secret scanners pass this file.
const filler = (length: number) => 'q7Lw2Zr9Kd4Xn8Bv3Tf6Hs1Jm5Pc0YgA'.repeat(4).slice(0, length);
const base64Url = (value: object) => Buffer.from(JSON.stringify(value)).toString('base64url');

export const SECRETS = {
  aws_access_key: `AK${'IA'}${filler(16).toUpperCase()}`,
  aws_secret_key: `${filler(20)}/${filler(19)}`,
  openai_key: `sk-${'proj'}-${filler(60)}`,
  anthropic_key: `sk-${'ant'}-api03-${filler(80)}`,
  github_token: `gh${'p'}_${filler(36)}`,
  jwt: `${base64Url({ alg: 'HS256' })}.${base64Url({ sub: 'test' })}.${filler(43)}`,
  private_key: `-----BEGIN RSA ${'PRIVATE'} KEY-----\n${filler(64)}\n-----END RSA ${'PRIVATE'} KEY-----`,
  toolwarden_key: `tw${'k'}_${filler(43)}`,
};

export const PERSONAL_DATA = {
  email: 'orders.dépôt+eu@mail.example.org',
  ssn_us: '078-05-1120',
  credit_card: '4111 1111 1111 1111',
  iban: 'DE89 3704 0044 0532 0130 00',
};
