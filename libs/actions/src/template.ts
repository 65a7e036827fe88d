import {
  invalidRequest,
  isJsonObject,
  type JsonObject,
  LIMITS,
  type RequestTemplate,
} from '@toolwarden/contracts';
import { PLACEHOLDER, placeholdersIn } from './placeholders';

export interface FilledRequest {
  method: RequestTemplate['method'];
  url: URL;
  headers: Record<string, string>;
  /** Undefined if there is none, or if it is the artifact. */
  body: string | undefined;
}

const WHOLE_PLACEHOLDER = new RegExp(`^${PLACEHOLDER.source}$`);
// Some servers undo the encoding before they resolve the path, or drop what follows a semicolon.
const CLIMBS = /(?:^|[/\\])\.\.?(?:[/\\;]|$)/;

const refusal = (name: string, message: string) => invalidRequest([{ field: `arguments.${name}`, message }]);

/** An argument only ever fills the place of its placeholder: it adds no segment, parameter, header or field. */
export function fillTemplate(template: RequestTemplate, given: JsonObject): FilledRequest {
  const filler = new Filler(given);
  const body = template.body === undefined ? undefined : JSON.stringify(filler.json(template.body) ?? null);
  const headers = Object.fromEntries(
    filler.present(template.headers).map(([name, value]) => [name.toLowerCase(), filler.header(value)]),
  );
  if (template.artifact || body !== undefined)
    headers['content-type'] =
      template.content_type ?? (template.artifact ? 'application/octet-stream' : 'application/json');
  return { method: template.method, url: filler.url(template), headers, body };
}

class Filler {
  constructor(private readonly given: JsonObject) {}

  url({ url, query }: RequestTemplate): URL {
    const [, origin = '', path = '', search = ''] = /^(\w+:\/\/[^/?]+)([^?]*)(.*)$/s.exec(url) ?? [];
    const filled = new URL(
      origin +
        path.replace(/[^/]+/g, (segment) => this.segment(segment)) +
        this.text(search, encodeURIComponent),
    );
    for (const [name, value] of this.present(query))
      filled.search += `${filled.search && '&'}${encodeURIComponent(name)}=${encodeURIComponent(this.text(value))}`;
    if (filled.href.length > LIMITS.locationLength)
      throw invalidRequest([
        { field: 'arguments', message: `make a URL of more than ${LIMITS.locationLength} characters` },
      ]);
    return filled;
  }

  header(template: string): string {
    return this.text(template, (value, name) => {
      if (!/^[ -~]{0,4096}$/.test(value))
        throw refusal(name, 'goes in a header, so it must be one short line of ASCII text');
      return value;
    });
  }

  /** A string that is one placeholder takes the argument's own type, and is left out if that is. */
  json(template: unknown): unknown {
    if (typeof template === 'string') {
      const name = WHOLE_PLACEHOLDER.exec(template)?.[1];
      return name === undefined ? this.text(template) : this.valueOf(name);
    }
    if (Array.isArray(template))
      return template.map((item) => this.json(item)).filter((item) => item !== undefined);
    if (!isJsonObject(template)) return template;
    return Object.fromEntries(Object.entries(template).map(([name, value]) => [name, this.json(value)]));
  }

  /** Without the entries that are just an argument which was not given. */
  present(entries: Record<string, string>): [string, string][] {
    return Object.entries(entries).filter(([, value]) => {
      const name = WHOLE_PLACEHOLDER.exec(value)?.[1];
      return name === undefined || this.valueOf(name) !== undefined;
    });
  }

  private segment(template: string): string {
    const [name] = placeholdersIn(template);
    if (name === undefined) return template;
    const plain = this.text(template).replace(/%2e/gi, '.');
    if (plain === '' || CLIMBS.test(plain))
      throw refusal(name, 'goes in the path, so it cannot be empty, "." or ".."');
    return this.text(template, encodeURIComponent);
  }

  private text(template: string, encode: (value: string, name: string) => string = (value) => value): string {
    return template.replace(PLACEHOLDER, (_placeholder, name: string) => {
      const value = this.valueOf(name);
      if (value === undefined) throw refusal(name, 'is required');
      if (typeof value !== 'string' && typeof value !== 'number' && typeof value !== 'boolean')
        throw refusal(name, 'must be a string, a number or a boolean');
      if (!String(value).isWellFormed()) throw refusal(name, 'must be valid Unicode');
      return encode(String(value), name);
    });
  }

  private valueOf(name: string): unknown {
    return Object.hasOwn(this.given, name) ? this.given[name] : undefined;
  }
}
