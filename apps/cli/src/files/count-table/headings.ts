export type Role = keyof typeof HEADINGS;

// The first that fits is taken.
const HEADINGS = {
  time: /^(?:(?:start|event|created) )?(?:time ?stamp|date ?time|date and time|time|date|day|hour|at|ts|when|period|epoch|datum|zeit|uhrzeit)(?: (?:utc|gmt|local|start|of day|s|ms))?$/,
  zone: /^(?:time ?zone|tz|utc offset)$/,
  tool: /^tool(?: ?name)?$/,
  count:
    /^(?:(?:number of|no of|num|total|tool) )?(?:counts?|calls|values?|requests|invocations|(?:call|request) count)$/,
  cents: /^(?:total )?(?:costs?|spend) ?(?:in )?(?:cents?|¢)$/,
  dollars: /^(?:total )?(?:costs?|spend) ?(?:in )?(?:usd|dollars|\$)$/,
  costOfUnknownUnit: /^(?:total )?(?:costs?|spend)\b/,
};

/** `Cost (cents)`, `cost_cents` and `costCents` all give `cost cents`. */
export function wordsOf(heading: string): string {
  return heading
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}$¢€£%]+/gu, ' ')
    .trim();
}

export function roleOf(heading: string): Role | undefined {
  const words = wordsOf(heading);
  return (Object.keys(HEADINGS) as Role[]).find((role) => HEADINGS[role].test(words));
}
