import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Page } from '@toolwarden/contracts';
import type { LintReport, ListedPolicy, SavedPolicy } from '@toolwarden/policy';
import { cache } from '../api/cache';
import { api } from '../api/client';

export const POLICIES = '/firewall/policies';
export const BACKTEST = '/firewall/backtest';

export const policyPath = (id: string): string => `${POLICIES}/${encodeURIComponent(id)}`;

export const lint = (text: string, signal?: AbortSignal): Promise<LintReport> =>
  api('POST', '/firewall/lint', { raw: { text, type: 'application/yaml' }, signal });

async function readPolicies(signal: AbortSignal, cursor?: string): Promise<ListedPolicy[]> {
  const page = await api<Page<ListedPolicy>>('GET', POLICIES, { query: { limit: 1_000, cursor }, signal });
  return page.next_cursor ? [...page.items, ...(await readPolicies(signal, page.next_cursor))] : page.items;
}

/** For a choice among them, which must lack none. */
export const useAllPolicies = (): UseQueryResult<ListedPolicy[]> =>
  useQuery({ queryKey: ['workspace', POLICIES, 'all'], queryFn: ({ signal }) => readPolicies(signal) });

/** So that the next edit starts from what was just saved, and not from what was read before. */
export function remember({ warnings: _warnings, ...stored }: SavedPolicy): void {
  cache.setQueryData(['workspace', policyPath(stored.id), {}], stored);
}
