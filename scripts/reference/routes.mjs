import contracts from '../../dist/libs/contracts/src/index.js';
import { code, page, table } from './markdown.mjs';

const CALLERS = {
  anyone: 'anyone',
  agent: 'a key',
  relay: 'a `gateway` or `relay` key',
  webhook: "a webhook's signature",
  operator: 'the operator',
};

function routeTable(routes, base = '') {
  const rows = routes
    .toSorted((one, other) => one.path.localeCompare(other.path, 'en'))
    .map(({ method, path, caller, summary }) => [
      code(`${method} ${path.slice(base.length)}`),
      CALLERS[caller] ?? code(caller),
      summary,
    ]);
  return table([base ? `Under ${code(base)}` : 'Route', 'Caller', ''], rows);
}

export function routesPage(controlRoutes) {
  const base = '/api/workspace/firewall';
  const isFirewall = ({ path }) => path.startsWith(`${base}/`);
  return page(
    'HTTP routes',
    'Their queries, bodies and answers are in [`schemas/openapi.json`](../../schemas/openapi.json), ' +
      'which `control` shows at `/api/docs`. Every service also answers `/healthz`, `/readyz` and `/metrics`, with no token.',
    "## The agents' door",
    'On `gateway`. A key has the [scope](../admin-api.md#keys) `gateway`, unless the row says otherwise.',
    routeTable(Object.values(contracts.AGENT_ROUTES), '/api/v1/firewall'),
    routeTable(Object.values(contracts.RELAY_ROUTES)),
    "## The people's door",
    'On `control`. A [role](../admin-api.md#who-may-do-what) stands for itself and those above it. ' +
      "Some fields take a higher one, such as a server's credential.",
    routeTable(controlRoutes.filter((route) => !isFirewall(route))),
    routeTable(controlRoutes.filter(isFirewall), base),
  );
}
