// Who depends on whom. Null always means "not recorded", and never "no".
import type { RowRef } from './source';

/** From the hardest to replace, and from the heaviest reliance. */
export const SUBSTITUTABILITY = ['not substitutable', 'highly complex', 'medium', 'easy'] as const;
export const RELIANCE = ['full', 'material', 'low', 'not significant'] as const;
export type Substitutability = (typeof SUBSTITUTABILITY)[number];
export type Reliance = (typeof RELIANCE)[number];

export const SITE_ROLES = ['provision', 'storage', 'processing'] as const;
export type SiteRole = (typeof SITE_ROLES)[number];

interface Recorded {
  id: string;
  /** Null for one that other rows refer to, but that has no row of its own. */
  at: RowRef | null;
}

export interface Provider extends Recorded {
  name: string;
  /** Of its headquarters: a two-letter code, or the file's own words for one that is not known. */
  country: string | null;
  parent: Provider | null;
  subsidiaries: Provider[];
  /** The top of its chain of parents, which may be itself. Of a loop, it is the member whose id sorts first. */
  ultimate: Provider | null;
}

export interface BusinessFunction extends Recorded {
  /** The firm that has it. The firms of a group may use the same ids. */
  entity: string;
  name: string;
  critical: boolean | null;
  recoveryHours: number | null;
  recoveryPointHours: number | null;
}

export interface Contract extends Recorded {
  /** Null in a supplier list that has no references. */
  reference: string | null;
  cost: number | null;
  currency: string | null;
}

/** A provider in a contract's supply chain. The direct provider supplies nobody but the firm. */
export interface Supplier {
  provider: Provider;
  supplies: Supplier | null;
  at: RowRef | null;
}

/** One function's use of one provider under one contract. Where several rows describe it, the worst value stands. */
export interface Dependency {
  function: BusinessFunction;
  contract: Contract;
  provider: Provider;
  /** The provider, and then its subcontractors, nearest first. */
  chain: Supplier[];
  services: string[];
  sites: { role: SiteRole; country: string }[];
  reliance: Reliance | null;
  /** The notice that the provider must give. */
  noticeDays: number | null;
  exitDays: number | null;
  exitPlan: boolean | null;
  substitutability: Substitutability | null;
  alternatives: boolean | null;
  /** Every row of it gives a reason for the contract's termination. */
  terminated: boolean;
  rows: RowRef[];
}

export interface Register {
  providers: Provider[];
  functions: BusinessFunction[];
  contracts: Contract[];
  dependencies: Dependency[];
  warnings: string[];
}

export function groupOf(provider: Provider): Provider {
  return provider.ultimate ?? provider;
}

/** Those with a row of their own. */
export function countsOf(register: Register): Record<'contracts' | 'providers' | 'functions', number> {
  const listed = (items: Recorded[]): number => items.filter(({ at }) => at).length;
  const { contracts, providers, functions } = register;
  return { contracts: listed(contracts), providers: listed(providers), functions: listed(functions) };
}

/** Critical functions come first, then those that nobody has assessed. */
export function urgency({ critical }: Pick<BusinessFunction, 'critical'>): number {
  return critical ? 0 : critical === null ? 1 : 2;
}

export function least(values: (number | null)[]): number | null {
  return values.reduce((low, value) => (value !== null && (low === null || value < low) ? value : low), null);
}
