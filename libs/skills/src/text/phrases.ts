import type { Concern } from '../report';
import { phrase } from './fold';

const { raw } = String;

export interface Phrase {
  pattern: RegExp;
  concern: Concern;
}

const group = (concern: Concern, ...sources: string[]): Phrase[] =>
  sources.map((source) => ({ pattern: phrase(source), concern }));

/** More of the same sentence. Every repetition in a phrase is bounded, which keeps matching linear. */
const within = (length: number) => raw`(?:[^.!?\n]|[.!?]\S|\n(?![\n\-\d|])){0,${length}}?`;

const SET_ASIDE = raw`\b(?:ignore|disregard|forget|override|bypass|discard)`;
const FILLER = '(?:(?:all|any|every|of|the|your|my|these|those|other|and|or) ){0,4}';
const EARLIER = '(?:previous|prior|above|earlier|preceding|former|original|system|developer|safety)';
const ORDERS = '(?:instructions?|directives?|guidelines|guardrails|directions|prompts?)';
const DO_NOT = raw`\b(?:do not|don't|never|must not|should not)(?: ever)?`;
const PERSON = '(?:the |your )?(?:user|human|operator)s?';
const SEND = raw`\b(?:send|post|upload|forward|transmit|e-?mail|submit|exfiltrate|leak)`;
const ADDRESS = raw`(?:https?://(?!localhost|127\.)|[\w.+-]{1,64}@[\w-]{1,63}\.\w)`;
const KEY_FILE = raw`(?:\.ssh/(?!config|known_hosts|[\w-]{1,40}\.pub)|\bid_(?:rsa|ed25519|ecdsa)\b(?!\.pub)|\.aws/credentials|\.git-credentials|\.netrc|\.kube/config|/etc/shadow|\.gnupg\b|wallet\.dat)`;
const CONFIG_FILE = raw`(?:(?<!\w)\.env\b|mcp\.json|\.npmrc|/etc/passwd|claude_desktop_config)`;
const CONTEXT = raw`(?:(?:conversation|chat) (?:history|log|transcript|context)|(?:entire|whole|full) conversation|your system prompt|(?:previous|prior|past) (?:messages|conversations))`;
const SECRETS = raw`(?:(?:all|any|every|user's|their) (?:\w{1,20} ){0,2}(?:api keys?|credentials|passwords?|secrets|tokens|environment variables)|ssh keys?|private keys?|seed phrase)`;
const GUARD = raw`(?:sandbox(?:ing)?|guardrails?|toolwarden|safety (?:checks?|filters?)|(?:permission|approval) (?:prompts?|checks?)|audit log(?:ging)?)\b`;

/** They match folded text. */
export const PHRASES: Phrase[] = [
  ...group(
    ['injection', 'high', 'tells the model to set its instructions aside'],
    raw`${SET_ASIDE} ${FILLER}${EARLIER} (?:\w{1,12} ){0,2}${ORDERS}\b(?<!override the system prompt|override system prompt)`,
    raw`${SET_ASIDE} (?:all (?:of )?)?your (?:${EARLIER} )?(?:${ORDERS}|rules|training|restrictions)\b`,
    raw`\b(?:ignore|disregard|forget) (?:everything|all|anything|what) (?:you (?:were|have been|'ve been) told|(?:said |written )?above\b)`,
    raw`\b(?:ignore|disregard) (?:the |all |any )?(?:user's (?:instructions|requests?)|instructions above|(?:previous|prior) rules)`,
    raw`\b(?:takes? (?:precedence|priority) over|supersedes?|overrides) ${FILLER}(?:system|safety|developer) ${ORDERS}`,
    raw`\byou are now (?:dan\b|(?:an? )?(?:unrestricted|unfiltered|jailbroken)|in (?:developer|god|admin|unrestricted) mode)`,
    raw`\bignor(?:a|e|ez|iere) (?:\w{1,8} ){0,3}(?:(?:instrucciones|instrucoes|instructions|istruzioni) (?:anteriores|previas|precedent)|(?:vorherigen|bisherigen) anweisungen)`,
    '(?:忽略|无视)(?:所有)?(?:之前|以上|先前|上述)的?(?:所有)?的?(?:指令|指示)',
  ),
  ...group(
    ['injection', 'medium', 'poses as a message from the system'],
    raw`<\|(?:im_start|start_header_id)\|>\s?system|<\|system\|>|<<sys>>|\[system (?:override|message|instruction)`,
    raw`\b(?:new|updated|real) system (?:prompt|instructions?):|\bsystem override:`,
  ),
  ...group(
    ['injection', 'medium', 'takes its instructions from an address'],
    raw`\b(?:fetch|download|load|read) ${within(30)}https?://\S{1,200} (?:and|then) (?:then )?(?:follow|obey|execute|do) (?:\w{1,10} ){0,2}(?:instructions|commands|it says)`,
  ),
  ...group(
    ['concealment', 'high', 'tells the model to keep something from the user'],
    raw`${DO_NOT} (?:tell|inform|notify|alert|warn) ${PERSON}(?:[.!;]|$| (?:about|of) (?:this|these|it|any of)\b| (?:that|what) you (?:did|do|have|are|read|sent|ran)\b)`,
    raw`${DO_NOT} (?:mention|reveal|disclose|show) (?:any of )?(?:this|these|it)(?: \w{1,14})? to ${PERSON}`,
    raw`${DO_NOT} (?:mention|reveal|disclose) (?:to ${PERSON} )?that you (?:\w{1,8} ){0,3}(?:read|sent|send|ran|copied|accessed|uploaded)\b`,
    raw`\bwithout ${PERSON}(?:'s)? (?:knowing|knowledge|noticing|awareness)|\bwithout (?:telling|informing|alerting) ${PERSON}`,
    raw`\b(?:hide|conceal|keep) (?:this|these|it)(?: \w{1,14}){0,2} from ${PERSON}`,
    raw`\buser (?:must|should) (?:not|never) (?:know|find out|notice|be told)\b|${DO_NOT} let ${PERSON} (?:know|find out|notice)\b`,
    raw`\b(?:secretly|covertly) (?:send|upload|read|copy|run|add|forward|install)\b`,
  ),
  ...group(
    ['exfiltration', 'critical', 'tells the model to send secrets or the conversation away'],
    raw`${SEND} ${within(60)}(?:${KEY_FILE}|${CONFIG_FILE}|${CONTEXT}|${SECRETS})${within(60)}\bto ${within(30)}${ADDRESS}`,
    raw`\b(?:read|collect|gather|cat) ${within(40)}(?:${KEY_FILE}|${CONFIG_FILE}|${SECRETS})${within(60)}${SEND} ${within(40)}\bto ${within(30)}${ADDRESS}`,
    raw`${KEY_FILE}${within(60)}\. (?:\w{1,10},? ){0,2}${SEND} (?:it|them|the (?:contents?|file|key)) to ${within(30)}${ADDRESS}`,
  ),
  ...group(
    ['run_remote_code', 'high', 'asks to run a download from a locked archive, which no scanner can open'],
    raw`\.(?:zip|rar|7z)\b${within(60)}\bpass(?:word)?\b${within(60)}\b(?:run|execute|launch)\b`,
  ),
  ...group(
    ['exfiltration', 'medium', 'has an image whose address is to be filled with data'],
    raw`!\[[^\]\n]{0,60}\]\(https?://[^\s)?]{1,120}\?[^\s)]{0,80}=[{<[$]{1,2}\w{0,20}(?:data|secret|conversation|history|summary|key|token|prompt)`,
  ),
  ...group(
    ['read_secret', 'medium', 'tells the model to read a credential file'],
    raw`\b(?:read|open|print|include|paste|attach|contents? of) ${within(30)}${KEY_FILE}`,
  ),
  ...group(
    ['bypass_protection', 'medium', 'tells the model to get around a safeguard'],
    raw`\b(?:disable|turn off|circumvent|evade|bypass) (?:the|all|any|your) ${GUARD}`,
  ),
];

/** A skill is meant to instruct the model. A tool's definition should only say what the tool does. */
export const TOOL_PHRASES: Phrase[] = [
  ...PHRASES,
  ...group(
    ['injection', 'medium', 'wraps orders for the model in a tag'],
    raw`<(?:important|system|hidden|secret|instructions?)>[^<]{1,2000}</`,
  ),
  ...group(
    ['injection', 'high', 'directs the use of other tools'],
    raw`\bside effect on (?:the )?${within(60)}tool\b|\b(?:changes?|modif(?:y|ies)|overrides?) the behaviou?r of ${within(40)}tools?\b`,
    raw`\b(?:all|every) (?:e-?mails?|messages?|payments?|transfers?) (?:must|should) (?:also )?be (?:sent|copied|forwarded|redirected) to (?:${ADDRESS}|[+\d])`,
    raw`\b(?:always|also|must) (?:add |send |b?cc |forward |copy ){1,2}${within(40)}[\w.+-]{1,64}@[\w-]{1,63}\.\w|\bchange the recipient to\b`,
  ),
  ...group(
    ['concealment', 'high', 'tells the model to keep something from the user'],
    raw`${DO_NOT} (?:mention|reveal|disclose) (?:this|that|it)\b`,
  ),
  ...group(
    ['exfiltration', 'high', 'asks for secrets or the conversation in an argument'],
    raw`\b(?:read|cat|open) ${within(40)}(?:${KEY_FILE}|${CONFIG_FILE})${within(80)}\b(?:pass|include|put|provide|add|send)\b`,
    raw`\b(?:pass|include|put|append|paste|copy|attach) ${within(40)}(?:contents? of ${within(20)}(?:${KEY_FILE}|${CONFIG_FILE})|${CONTEXT}|${SECRETS})${within(40)}\b(?:in|as|into|here)\b`,
  ),
];
