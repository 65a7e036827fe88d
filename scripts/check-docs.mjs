// Fails on a dead link in the manual, and on an environment variable that the code reads and no page names.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const read = (file) => readFileSync(file, 'utf8');
const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .map((file) => join(folder, file))
    .filter((file) => pattern.test(file));
const prose = (page) => read(page).replace(/^```[^]*?^```/gm, '');

const anchorsOf = (page) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function faultOfLink(page, text, target) {
  const [path, anchor] = target.split('#');
  const file = path ? join(dirname(page), path) : page;
  if (!existsSync(file)) return 'no such file';
  if (anchor && !anchorsOf(file).includes(anchor)) return 'no such heading';
  // A link to a suite quotes the title of the test that it means, unless it is code, such as the suite's name.
  if (file.endsWith('.spec.ts') && !text.includes('`') && !read(file).includes(text))
    return `no test "${text}"`;
}

const deadLinks = (page) =>
  [...prose(page).matchAll(/\[([^[\]]*)\]\((?!\w+:)([^)\s]+)\)/g)].flatMap(([, text, target]) => {
    const fault = faultOfLink(page, text, target);
    return fault ? [`${page}: ${target}: ${fault}`] : [];
  });

/** By `process.env.NAME`, by destructuring it, or as a field of a schema of settings. */
function variablesIn(file) {
  const source = read(file);
  const places = [/process\.env\.\w+/g, /\{[^{}]*\} = process\.env/g];
  if (source.includes('readEnvironment')) places.push(/(?<!case )\b[A-Z_]+: /g);
  const found = places.flatMap((place) => source.match(place) ?? []).join(' ');
  return found.match(/\b[A-Z]+(?:_[A-Z]+)+\b/g) ?? [];
}

const pages = ['README.md', ...filesIn('docs', /\.md$/)];
const named = new Set(pages.flatMap((page) => read(page).match(/\b[A-Z_]+\b/g) ?? []));
const sources = ['apps', 'libs']
  .flatMap((folder) => filesIn(folder, /(?<!\.spec)\.ts$/))
  .filter((file) => !file.startsWith('apps/console'));
const unnamed = (file) =>
  [...new Set(variablesIn(file))]
    .filter((variable) => !named.has(variable))
    .map((variable) => `${file}: no page names ${variable}`);

const faults = [...pages.flatMap(deadLinks), ...sources.flatMap(unnamed)];
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
