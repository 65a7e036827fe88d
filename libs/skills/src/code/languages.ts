export type Language = 'shell' | 'program' | 'markdown' | 'json' | 'text';

const NAMES: Record<Exclude<Language, 'text'>, RegExp> = {
  shell: /^(?:(?:ba|z|k|da|fi)?sh|shell|shell-?session|shellscript|console|terminal|command|envrc)$/,
  program:
    /^(?:py|python[\d.]*|ipynb|pth|[cm]?[jt]sx?|javascript|typescript|node|deno|bun|rb|ruby|pl|perl|php|go|rs|rust|lua|ps1|psm1|powershell|pwsh|bat|cmd|vbs|swift|java|cs)$/,
  markdown: /^(?:mdx?|mdc|markdown)$/,
  json: /^jsonc?$/,
};

/** By a file's extension, a fence's label or an interpreter's name. */
export function languageNamed(name: string): Language {
  const [language = 'text'] = Object.entries(NAMES).find(([, names]) => names.test(name)) ?? [];
  return language as Language;
}

/** A file can be run both by its first line and by its extension, so both count. */
export function languagesOf(path: string, text: string): Set<Language> {
  const byExtension = languageNamed(/\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? '');
  const [shebang] = /^#!.{0,200}/.exec(text) ?? [];
  if (!shebang) return new Set([byExtension]);
  const isShell = shebang.split(/[\s/]/).some((word) => languageNamed(word) === 'shell');
  return new Set<Language>([isShell ? 'shell' : 'program', ...(byExtension === 'text' ? [] : [byExtension])]);
}
