import fc from 'fast-check';
import { absorb, newsOf } from './incident';

const sign = (at: number, observed: number, lastsMs = 100): any => ({
  incident: 'one',
  at,
  lastsMs,
  claim: { kind: 'rate_spike', severity: 'medium', tool_name: 't', observed, expected: 0, explanation: '' },
});

function hear(batches: any[][], isSnoozed = (_batch: number) => false) {
  const open = new Map();
  let ids = 0;
  return batches.flatMap((signs, batch) =>
    [...absorb(open, signs, () => String(++ids))].flatMap((incident) => newsOf(incident, isSnoozed(batch))),
  );
}

test('a long incident makes few events', () => {
  const news = hear(Array.from({ length: 10_000 }, (_, index) => [sign(index, index + 1)]));
  expect(news.map(({ observed }) => observed)).toEqual(Array.from({ length: 14 }, (_, power) => 2 ** power));
});

test('whatever the batches and snoozes, each finding is heard opened, then updated, then resolved', () => {
  const step = fc.record({ gap: fc.nat(150), observed: fc.nat(1_000), ends: fc.boolean() });
  const batch = fc.record({ steps: fc.array(step, { maxLength: 3 }), isSnoozed: fc.boolean() });
  fc.assert(
    fc.property(fc.array(batch, { maxLength: 30 }), (batches) => {
      let at = 0;
      const signs = batches.map(({ steps }) =>
        steps.map(({ gap, observed, ends }) => sign((at += gap), observed, ends && gap < 20 ? 0 : 100)),
      );
      const stories = new Map();
      const end = { incident: 'one', at: at + 1, lastsMs: 0 };
      for (const { finding_id, state } of hear(
        [...signs, [end]],
        (index) => batches[index]?.isSnoozed ?? true,
      ))
        stories.set(finding_id, `${stories.get(finding_id) ?? ''}${state} `);
      for (const story of stories.values()) expect(story).toMatch(/^opened (updated )*resolved $/);
    }),
    { seed: 4 },
  );
});
