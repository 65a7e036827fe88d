// Writes the files in schemas/ from the code. With --check it only reports those that are out of date.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { ControlModule } from '../dist/apps/control/src/control.module.js';
import { describeApi } from '../dist/apps/control/src/openapi/api-description.js';
import contracts from '../dist/libs/contracts/src/index.js';
import policy from '../dist/libs/policy/src/index.js';
import service from '../dist/libs/service/src/index.js';

const files = {
  'schemas/policy.schema.json': {
    title: 'Toolwarden policy',
    ...contracts.jsonSchemaOf(policy.policySchema, 'input'),
  },
  'schemas/openapi.json': describeApi(service.declaredRoutes(ControlModule)),
};

for (const [file, content] of Object.entries(files)) {
  const text = `${JSON.stringify(content, null, 2)}\n`;
  if (!process.argv.includes('--check')) {
    writeFileSync(file, text);
  } else if (!existsSync(file) || readFileSync(file, 'utf8') !== text) {
    console.error(`${file} is out of date; run "npm run generate".`);
    process.exitCode = 1;
  }
}
