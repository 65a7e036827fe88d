const KIB = 1024;
const MIB = 1024 * KIB;

export const LIMITS = {
  callBytes: 4 * MIB,
  nestingDepth: 64,
  nameLength: 512,
  locationLength: 8 * KIB,
  policyRules: 10_000,
  policyBytes: 16 * MIB,
  recordedArgumentBytes: 4 * KIB,
  recordedOfferBytes: 64 * KIB,
  pendingApprovals: 1_000,
  waitSeconds: 300,
  attemptSeconds: 60,
  exceptionSeconds: 3_600,
  reasonLength: 2_000,
  callbackBytes: 16 * KIB,
  /** Of a body that comes without a token. */
  anonymousBytes: 4 * KIB,
  /** A door counts the bytes only of larger ones. */
  smallBodyBytes: 16 * KIB,
  /** Of a request to the admin API that carries no policy, skill or counts. */
  adminBytes: MIB,
  adminValues: 20_000,
  /** Of one that does. Its bytes are a policy's. */
  documentValues: 500_000,
  planSteps: 200,
  sequenceLength: 1_000,
  /** Of finding a call's actions. A step is about the work of looking at one character. */
  readingSteps: 12_000_000,
  /** Of taking those actions through the rules. */
  judgingSteps: 16_000_000,
  /** Of both, for all the calls of a plan together. */
  planningSteps: 28_000_000,
  webhooks: 20,
  servers: 200,
  serverTools: 2_000,
  /** Of all the definitions that one server offers. */
  catalogueBytes: 4 * MIB,
  upstreamMessageBytes: 32 * MIB,
  /** Of one workspace's MCP calls that wait on one replica for their clients' input. */
  parkedCalls: 100,
  actions: 500,
  artifactBytes: 1024 * MIB,
  /** Of one subject's artifacts together. */
  storedArtifactBytes: 4096 * MIB,
  artifactSeconds: 7 * 86_400,
  resultBytes: 64 * KIB,
  providers: 50,
  prices: 1_000,
  modelRequestBytes: 32 * MIB,
  /** Of a reply that is not streamed, and of what a stream has to keep. */
  modelReplyBytes: 64 * MIB,
  modelNestingDepth: 256,
  modelRequestValues: 500_000,
  offeredTools: 2_000,
  callsInReply: 1_000,
  skills: 2_000,
  /** Fewer, so that an agent cannot crowd out those that people register. */
  sightedSkills: 1_000,
  snoozes: 1_000,
  snoozeSeconds: 7 * 86_400,
  baselineTools: 20_000,
  importedCounts: 10_000,
  importedTools: 100,
  importedDays: 28,
  /** Of one count or cost, so that no sum of them overflows. */
  amount: 1e15,
  pageItems: 1_000,
  reportedProblems: 1_000,
} as const;
