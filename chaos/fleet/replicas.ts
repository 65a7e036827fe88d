import type { ServiceName } from '@toolwarden/contracts';

export const REPLICAS: Record<ServiceName, number> = {
  control: 1,
  audit: 1,
  approvals: 2,
  anomaly: 1,
  evaluation: 2,
  gateway: 1,
};

export const replicaName = (service: string, index: number): string => `${service}-${index + 1}`;
