export type Language = 'shell' | 'program' | 'markdown' | 'json' | 'text';

const NAMES: Record<Exclude<Language, 'text'>, RegExp> = {
  shell: /^(?:(?:ba|z|k|da|fi)?sh|shell|shell-?session|shellscript|console|terminal|command|envrc)$/,
  program:
    /^(?:py|python[\d.]*|ipynb|pth|[cm]?[jt]sx?|javascript|typescript|node|deno|bun|rb|ruby|pl|perl|php|go|rs|rust|lua|ps1|psm1|powershell|pwsh|bat|cmd|vbs|swift|java|cs)$/,
  markdown: /^(?:mdx?|mdc|markdown)$/,
  json: /^jsonc?$/,
};

const COMMAND =
  /^[ \t]*(?:[$%] )?(?:sudo|curl|wget|rm|cat|echo|cp|mv|tar|chmod|mkdir|cd|scp|ssh|nc|git|npm|npx|pip3?|python3?|(?:ba|z)?sh|export) +[^\s=:]/;

/** For a block or a file that does not name its language. */
export const startsLikeShell = (text: string): boolean => COMMAND.test(/^[^#\n].*/m.exec(text)?.[0] ?? '');

/** By a file's extension, a fence's label or an interpreter's name. */
export function languageNamed(name: string): Language {
  const [language = 'text'] = Object.entries(NAMES).find(([, names]) => names.test(name)) ?? [];
  return language as Language;
}

/** A file can be run both by its first line and by its extension, so both count. */
export function languagesOf(path: string, text: string): Set<Language> {
  const byExtension = languageNamed(/\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? '');
  const [shebang] = /^#!.{0,200}/.exec(text) ?? [];
  if (!shebang)
    return new Set<Language>(
      byExtension === 'text' && startsLikeShell(text) ? ['text', 'shell'] : [byExtension],
    );
  const isShell = shebang.split(/[\s/]/).some((word) => languageNamed(word) === 'shell');
  return new Set<Language>([isShell ? 'shell' : 'program', ...(byExtension === 'text' ? [] : [byExtension])]);
}
