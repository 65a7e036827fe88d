const NOTICE = '<!-- Written by "npm run generate". Edit the schemas or scripts/reference instead. -->';

export const code = (text) => `\`${text}\``;
export const codes = (texts) => texts.map(code).join(', ');

/** Outside code, Markdown would take `<name>` for a tag and `*` for emphasis. */
const cell = (text = '') =>
  text.replace(/`[^`]*`|[<*]/g, (found) => (found.length > 1 ? found : `\\${found}`)).replaceAll('|', '\\|');

export function table(heads, rows) {
  const line = (cells) => `| ${heads.map((_, column) => cell(cells[column])).join(' | ')} |`;
  return [heads, heads.map(() => '---'), ...rows].map(line).join('\n');
}

export const page = (title, ...blocks) => `${[NOTICE, `# ${title}`, ...blocks.flat()].join('\n\n')}\n`;
