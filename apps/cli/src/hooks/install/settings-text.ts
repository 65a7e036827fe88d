import { invalidRequest, type JsonObject } from '@toolwarden/contracts';
import { findNodeAtLocation, getNodeValue, type Node, type ParseError, parseTree } from 'jsonc-parser';
import { placeIn, syntaxProblem } from '../../files/commented-json';
import { append, remove } from './json-text';

/** What to add: one entry for each event, and fields without which the file is not valid. */
export interface Additions {
  entries: Record<string, JsonObject>;
  required: JsonObject;
}

type Recogniser = (command: string) => boolean;

export function withHooks(text: string, { entries, required }: Additions): string {
  let edited = text;
  for (const [name, value] of Object.entries(required))
    if (!memberOf(rootOf(edited), name)) edited = append(edited, rootOf(edited), value, name);
  for (const [event, entry] of Object.entries(entries)) {
    const root = rootOf(edited);
    const hooks = memberOf(root, 'hooks');
    const list = hooks && memberOf(hooks, event);
    if (list && list.type !== 'array') throw fault(edited, list, `hooks.${event}`, 'must be a list');
    if (list) edited = append(edited, list, entry);
    else if (hooks) edited = append(edited, hooks, [entry], event);
    else edited = append(edited, root, { [event]: [entry] }, 'hooks');
  }
  return edited;
}

/** Also takes out the groups and lists that this leaves empty. */
export function withoutHooks(text: string, isOurs: Recogniser): string {
  let [node] = hooksIn(text, isOurs);
  if (!node) return text;
  const isAlone = ({ parent }: Node) =>
    parent?.children?.length === 1 && !/\/[/*]/.test(aroundOnlyChild(text, parent));
  // Up from the hook: its list, that list's group if it has one, the event, and `hooks` itself.
  while (node.parent?.parent && isAlone(node)) {
    const holder: Node = node.parent.parent;
    const isGroup = holder.parent?.parent?.type === 'array';
    node = isGroup && holder.parent ? holder.parent : holder;
  }
  return withoutHooks(remove(text, node).replace(/^(\s*)\{\s+\}(?=\s*$)/, '$1{}'), isOurs);
}

/** Toolwarden's hooks under any event, alone or in a group. */
export function hooksIn(text: string, isOurs: Recogniser): Node[] {
  return (memberOf(rootOf(text), 'hooks')?.children ?? [])
    .flatMap((event) => itemsOf(event.children?.[1]))
    .flatMap((entry) => [entry, ...itemsOf(memberOf(entry, 'hooks'))])
    .filter((hook) => isOurs(String(memberOf(hook, 'command')?.value)));
}

export const settingsIn = (text: string): JsonObject => getNodeValue(rootOf(text)) as JsonObject;

const memberOf = (node: Node, name: string) => findNodeAtLocation(node, [name]);
const itemsOf = (node: Node | undefined) => (node?.type === 'array' && node.children) || [];

function aroundOnlyChild(text: string, { offset, length, children: [child] = [] }: Node): string {
  if (!child) return '';
  return text.slice(offset, child.offset) + text.slice(child.offset + child.length, offset + length);
}

function rootOf(text: string): Node {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  if (errors[0]) throw invalidRequest([syntaxProblem(text, errors[0])]);
  if (root?.type !== 'object') throw invalidRequest([{ field: '', message: 'must hold a JSON object' }]);
  const hooks = memberOf(root, 'hooks');
  if (hooks && hooks.type !== 'object') throw fault(text, hooks, 'hooks', 'must be an object');

  // A client would keep the last of the two, and the hook would go into the first.
  for (const object of hooks ? [root, hooks] : [root]) {
    const names = new Set<unknown>();
    for (const property of object.children ?? []) {
      const name = String(property.children?.[0]?.value);
      if (names.has(name) && (object === hooks || name === 'hooks'))
        throw fault(text, property, name, 'duplicate key');
      names.add(name);
    }
  }
  return root;
}

const fault = (text: string, { offset }: Node, field: string, message: string) =>
  invalidRequest([{ field, message, ...placeIn(text, offset) }]);
