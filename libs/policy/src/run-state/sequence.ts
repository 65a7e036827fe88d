import { type Call, digestOf, type Stage } from '@toolwarden/contracts';
import type { Action } from '@toolwarden/effects';
import { compileGlob } from '../conditions/glob';
import type { SequenceSpec } from '../schema/rule';

/** Entry n is the latest time from which the first n + 1 actions of the sequence were made. */
export type Progress = readonly number[];

interface Step {
  count: number;
  matches: (call: Call, action: Action) => boolean;
  /** It asks for other effects than the step before, so one command can make both, as `curl -d @.env` does. */
  mayShareAction: boolean;
}

export class Sequence {
  /** Names its progress, which so outlasts edits to the rest of the rule. */
  readonly key: string;
  readonly length: number;
  private readonly windowMs: number;
  private readonly steps: Step[];

  constructor(
    spec: SequenceSpec,
    private readonly stage: Stage | undefined,
  ) {
    this.key = digestOf([spec, stage ?? null]).slice(-16);
    this.length = spec.steps.reduce((sum, { min_count }) => sum + min_count, 0);
    this.windowMs = spec.window_seconds * 1000 || Infinity;
    this.steps = spec.steps.map(({ tool_name_glob = '*', effects, egress, min_count }, index) => {
      const isTool = compileGlob(tool_name_glob);
      const before = spec.steps[index - 1]?.effects;
      return {
        count: min_count,
        matches: (call, action) =>
          isTool(call.tool_name) &&
          (!egress || action.host !== undefined) &&
          (!effects || action.effects.some((effect) => effects.includes(effect))),
        mayShareAction: !!before && (effects ? !effects.some((effect) => before.includes(effect)) : !!egress),
      };
    });
  }

  mayEndWith(call: Call, action: Action): boolean {
    return this.steps.at(-1)?.matches(call, action) ?? false;
  }

  isMovedBy(call: Call, action: Action): boolean {
    return (this.stage ?? call.stage) === call.stage && this.steps.some((step) => step.matches(call, action));
  }

  after(
    progress: Progress,
    call: Call,
    action: Action,
    now: number,
  ): { progress: Progress; isComplete: boolean } {
    const before = progress.filter((start) => now - start <= this.windowMs);
    const next = [...before];
    let [first, isComplete, madeLastStep] = [0, false, false];
    for (const { count, matches, mayShareAction } of this.steps) {
      const makesStep = matches(call, action);
      for (let place = first; makesStep && place < first + count; place++) {
        const earlier = place === first && madeLastStep && mayShareAction ? next : before;
        const start = place === 0 ? now : earlier[place - 1];
        if (start === undefined) break;
        if (place === this.length - 1) isComplete = true;
        else next[place] = Math.max(next[place] ?? start, start);
      }
      first += count;
      madeLastStep = makesStep;
    }
    return { progress: next, isComplete };
  }
}
