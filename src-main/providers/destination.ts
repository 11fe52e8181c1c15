import { Refusal } from '@shared/errors';
import { DEFAULT_PROVIDER, type Hosts, type Model, type Provider, hostsSchema, providerSchema } from '@shared/model';
import type { RunOptions, Settings } from '@shared/workspace';
import type { App, Job } from '../app';
import type { Db } from '../store/database';
import { consentsOf } from '../store/entities';
import { providerOf } from './index';
import type { Access, Destination } from './provider';

/** Who may let text leave: this job's flag, or what the user has stored for the entity. No file can. */
export interface Consent {
  entityId: string | null;
  allowRemote: boolean;
}

/** A typed host belongs to the run's provider. Agents with a model of another use that one's setting. */
export function hostsFor(settings: Settings, options: Pick<RunOptions, 'provider' | 'host'>): Hosts {
  const hostOf = (name: Provider): string | null =>
    providerOf(name).host(name === (options.provider ?? DEFAULT_PROVIDER) ? options.host : undefined, settings);
  return hostsSchema.parse(Object.fromEntries(providerSchema.options.map((name) => [name, hostOf(name)])));
}

type Called = Pick<Model, 'provider' | 'remote'>;

export function destinationOf(model: Called, hosts: Hosts): Destination {
  return providerOf(model.provider).destination(hosts[model.provider] ?? null, model);
}

/** Where a model's calls end up, or null when they stay on this laptop. */
export function remoteDestination(model: Called, hosts: Hosts): string | null {
  const { name, remote } = destinationOf(model, hosts);
  return remote ? name : null;
}

export function isAllowed(db: Db, consent: Consent, destination: string): boolean {
  return consent.allowRemote || consentsOf(db, consent.entityId).includes(destination);
}

export class ConsentNeeded extends Refusal {
  readonly destination: string;

  constructor(destination: string) {
    super(
      `This case is local-only, and the model is remote (${destination}). Nothing was sent. To allow it, add --allow-remote or consent in the window.`,
    );
    this.destination = destination;
  }
}

export function accessTo(provider: Provider, app: App, job: Job, hosts: Hosts, consent: Consent): Access {
  return {
    app,
    job,
    host: hosts[provider] ?? null,
    assertAllowed: ({ name, remote }) => {
      if (remote && !isAllowed(app.db, consent, name)) throw new ConsentNeeded(name);
    },
  };
}
