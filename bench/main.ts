import { availableParallelism, cpus } from 'node:os';
import { measureDecide } from './decide';
import { IN_FLIGHT, measureOverNats } from './over-nats';
import { median } from './workload';

const RULES = 1_000;
const TARGETS = { decideMicroseconds: 5, ratioToEcho: 0.3 };

const whole = (value: number) => Math.round(value).toLocaleString('en');
const verdictOn = (isMet: boolean) => (isMet ? 'met' : 'MISSED');

async function main(): Promise<void> {
  console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}\n`);

  console.log('decide, in process');
  for (const ruleCount of [10, RULES, 10_000]) {
    const microseconds = measureDecide(ruleCount);
    const target = `(target: at most ${TARGETS.decideMicroseconds}, ${verdictOn(microseconds <= TARGETS.decideMicroseconds)})`;
    console.log(
      `  ${whole(ruleCount).padStart(6)} rules  ${microseconds.toFixed(2)} µs  ${ruleCount === RULES ? target : ''}`,
    );
  }

  const { rounds, alone, recorded, requestBytes } = await measureOverNats(RULES);
  console.log(`\nOver NATS: ${whole(RULES)} rules, ${requestBytes}-byte calls, ${IN_FLIGHT} in flight`);
  const row = (...cells: string[]) => console.log(cells.map((cell) => cell.padStart(22)).join(''));
  row('raw echo/s', 'same-request echo/s', 'recorded decisions/s');
  for (const round of rounds)
    row(whole(round.echoPerSecond), whole(round.sameRequestPerSecond), whole(round.decisionsPerSecond));
  const toRaw = median(rounds.map((round) => round.decisionsPerSecond / round.echoPerSecond));
  const toSame = median(rounds.map((round) => round.decisionsPerSecond / round.sameRequestPerSecond));
  console.log(
    `  median ratio to the raw echo ${toRaw.toFixed(3)} (target: at least ${TARGETS.ratioToEcho}, ${verdictOn(toRaw >= TARGETS.ratioToEcho)})`,
  );
  console.log(
    `  median ratio to an echo that is sent the key's header too, and whose reply is parsed ${toSame.toFixed(3)}`,
  );
  console.log(
    `\nOne at a time, median: raw echo ${alone.echoMs.toFixed(2)} ms, recorded decision ${alone.decisionMs.toFixed(2)} ms`,
  );
  console.log(`All ${whole(recorded)} answers were right, and as many events are on record.`);
}

main().catch((error: unknown) => {
  console.error(error);
  process.exitCode = 1;
});
