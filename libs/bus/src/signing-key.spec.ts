import { createAccount, createOperator, fromPublic } from '@nats-io/jwt';
import { signingKey } from './signing-key';

test("each seed signs exactly as the library's own key pair does", () => {
  const message = Buffer.from('header.claims');
  for (const original of [createOperator(), createAccount(), createAccount()]) {
    const key = signingKey(Buffer.from(original.getSeed()).toString());
    const signature = key.sign(message);
    expect([...signature]).toEqual([...original.sign(message)]);
    expect(fromPublic(key.getPublicKey()).verify(message, signature)).toBe(true);
  }
});
