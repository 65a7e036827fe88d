// Writes the files in schemas/ and docs/reference/ from the code. With --check it only reports those that are out of date.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { ControlModule } from '../dist/apps/control/src/control.module.js';
import { describeApi } from '../dist/apps/control/src/openapi/api-description.js';
import contracts from '../dist/libs/contracts/src/index.js';
import policy from '../dist/libs/policy/src/index.js';
import service from '../dist/libs/service/src/index.js';
import { commandsPage } from './reference/commands.mjs';
import { eventsPage, messagesPage, settingsPage } from './reference/messages.mjs';
import { policyPage } from './reference/policy.mjs';
import { routesPage } from './reference/routes.mjs';
import { subjectsPage } from './reference/subjects.mjs';

const json = (content) => `${JSON.stringify(content, null, 2)}\n`;
const controlRoutes = service.declaredRoutes(ControlModule);

const files = {
  'schemas/policy.schema.json': json({
    title: 'Toolwarden policy',
    ...contracts.jsonSchemaOf(policy.policySchema, 'input'),
  }),
  'schemas/openapi.json': json(describeApi(controlRoutes)),
  'docs/reference/policy.md': policyPage(),
  'docs/reference/messages.md': messagesPage(),
  'docs/reference/events.md': eventsPage(),
  'docs/reference/settings.md': settingsPage(),
  'docs/reference/subjects.md': subjectsPage(),
  'docs/reference/routes.md': routesPage(controlRoutes),
  'docs/reference/commands.md': commandsPage(),
};

for (const [file, text] of Object.entries(files)) {
  if (!process.argv.includes('--check')) {
    writeFileSync(file, text);
  } else if (!existsSync(file) || readFileSync(file, 'utf8') !== text) {
    console.error(`${file} is out of date; run "npm run generate".`);
    process.exitCode = 1;
  }
}
