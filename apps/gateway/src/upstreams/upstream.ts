import { setTimeout as pause } from 'node:timers/promises';
import { type ClientCapabilities, SdkHttpError, type ServerCapabilities } from '@modelcontextprotocol/client';
import { Batcher } from '@toolwarden/batching';
import type { Sighting } from '@toolwarden/contracts';
import { LRUCache } from 'lru-cache';
import type { ServerEntry } from '../directory/directory';
import { UpstreamFailure } from '../outbound/upstream-failure';
import { keepListening } from './announcements';
import type { Audience } from './audience';
import { Catalogue } from './catalogue';
import { Link } from './link';
import { LinkSlot, SessionLinks } from './links';
import { type ListKind, type Lists, readList } from './lists';
import type { Wire } from './wires';

/** How long a catalogue is trusted when its server has not said that it changed. */
const FRESH_MS = 10_000;
const LISTING_WAIT_MS = { usual: 2_000, failing: 500, startingProgram: 15_000 };
const RESIGHTING_PAUSE_MS = 250;
// Some servers offer more tools to a client that can do more, and all of those must be pinned.
const ALL_CAPABILITIES: ClientCapabilities = { sampling: {}, elicitation: { form: {}, url: {} } };

/** An older server has forgotten the session, as after a restart, and so did not act. Many say so with 400. */
export const isStaleSession = (error: unknown, link: Link): boolean =>
  error instanceof SdkHttpError &&
  (error.status === 404 || error.status === 400) &&
  !!link.wire.transport.sessionId;

/** One server as this replica knows it: its links, and what it offers. */
export class Upstream {
  catalogue: Catalogue | undefined;
  failure: UpstreamFailure | undefined;
  offers: ServerCapabilities = {};
  /** How often the server has said that these lists changed. */
  readonly changes = { prompts: 0, resources: 0 };
  readonly sessions = new SessionLinks((capabilities) => this.openLink(capabilities));
  private readonly own = new LinkSlot(() => this.openOwnLink());
  private readonly sightings = new Batcher<void, void>(() => this.sight());
  private readonly lists = new LRUCache<ListKind, Promise<unknown>>({ max: 4, ttl: FRESH_MS });
  private seenAt = -Infinity;
  private askedAt: number | undefined;
  private isResighting = false;
  private isEnded = false;

  constructor(
    public entry: ServerEntry,
    private readonly wire: () => Wire,
    private readonly onSighting: (upstream: Upstream, sighting: Sighting) => Promise<void>,
  ) {}

  /** Asks anew, with a question that starts after this call. Never throws: see `failure`. */
  refresh(): Promise<void> {
    return this.sightings.add();
  }

  refreshIfOlder(ageMs: number): void {
    if (this.askedAt === undefined && performance.now() - this.seenAt > ageMs) void this.refresh();
  }

  /** Gives up on the work after a while, so that one slow server does not hold up a list of many. */
  async briefly<Result>(work: Promise<Result>): Promise<Result | undefined> {
    const isStarting = 'command' in this.entry.connection && !this.catalogue;
    const waitMs = LISTING_WAIT_MS[this.failure ? 'failing' : isStarting ? 'startingProgram' : 'usual'];
    const waited = performance.now() - (this.askedAt ?? performance.now());
    return Promise.race([
      work.catch(() => undefined),
      pause(Math.max(waitMs - waited, 0), undefined, { ref: false }),
    ]);
  }

  async current(): Promise<Catalogue> {
    if (!this.catalogue || performance.now() - this.seenAt > FRESH_MS) await this.refresh();
    if (!this.catalogue) throw (this.failure ?? UpstreamFailure.from({})).asUnsent();
    return this.catalogue;
  }

  list<Kind extends ListKind>(kind: Kind): Promise<Lists[Kind][]> {
    const list = this.read(kind);
    this.lists.set(kind, list);
    return list;
  }

  recent<Kind extends ListKind>(kind: Kind): Promise<Lists[Kind][]> {
    return (this.lists.get(kind) as Promise<Lists[Kind][]> | undefined) ?? this.list(kind);
  }

  private async read<Kind extends ListKind>(kind: Kind): Promise<Lists[Kind][]> {
    const read = async (link: Link) => {
      // A server that stops announcing has often restarted, perhaps with other tools.
      await keepListening(link, () => (this.seenAt = -Infinity));
      return readList(link, kind);
    };
    const link = await this.own.get();
    return read(link).catch(async (error: unknown) => {
      if (!isStaleSession(error, link)) throw error;
      await link.close();
      return read(await this.own.get());
    });
  }

  async linkFor(audience: Pick<Audience, 'address' | 'capabilities'>): Promise<Link> {
    const own = await this.own.get();
    if (own.isModern || 'command' in this.entry.connection) return own;
    const link = await this.sessions.of(audience);
    // Many servers ask their questions on the session's own stream, not on the call's.
    if (Object.keys(audience.capabilities).length > 0) await keepListening(link);
    return link;
  }

  async end(how: 'retire' | 'close'): Promise<void> {
    this.isEnded = true;
    await Promise.all([this.own.end(how), this.sessions.end(how)]);
  }

  private async sight(): Promise<void> {
    const askedAt = (this.askedAt = performance.now());
    let sighting: Sighting;
    try {
      const catalogue = new Catalogue(this.entry.name, await this.read('tools'));
      const protocol_version = (await this.own.get()).client.getNegotiatedProtocolVersion() ?? null;
      [this.catalogue, this.failure] = [catalogue, undefined];
      sighting = { status: 'ok', status_detail: null, protocol_version, tools: catalogue.forRecord };
    } catch (error) {
      const { status, message } = (this.failure = UpstreamFailure.from(error));
      this.catalogue = undefined;
      // It may have hung, or come back in another generation.
      void this.own.end('retire');
      sighting = { status, status_detail: message, protocol_version: null };
    }
    await this.onSighting(this, sighting);
    // A change that was announced meanwhile may be missing from this answer.
    [this.seenAt, this.askedAt] = [this.isResighting ? -Infinity : askedAt, undefined];
  }

  private async openOwnLink(): Promise<Link> {
    const link = await this.openLink(ALL_CAPABILITIES);
    this.offers = link.client.getServerCapabilities() ?? {};
    link.onClose = () => (this.seenAt = -Infinity);
    return link;
  }

  private async openLink(capabilities: ClientCapabilities): Promise<Link> {
    if (this.isEnded) throw new UpstreamFailure('unreachable', 'its settings have just changed', 'unsent');
    const link = await Link.open(this.wire(), capabilities);
    link.onNotification = (method) => {
      if (method.endsWith('/list_changed')) this.lists.clear();
      if (method === 'notifications/tools/list_changed') void this.resight();
      if (method === 'notifications/prompts/list_changed') this.changes.prompts++;
      if (method === 'notifications/resources/list_changed') this.changes.resources++;
    };
    return link;
  }

  /** Paced, so that a server which never stops announcing cannot keep us busy. */
  private async resight(): Promise<void> {
    this.seenAt = -Infinity;
    if (this.isResighting) return;
    this.isResighting = true;
    await pause(RESIGHTING_PAUSE_MS);
    this.isResighting = false;
    if (!this.isEnded) await this.refresh();
  }
}
