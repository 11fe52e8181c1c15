import { Refusal } from '@shared/errors';
import { DEFAULT_PROVIDER, type Hosts, type Model, type Provider, hostsSchema, providerSchema } from '@shared/model';
import type { RunOptions, Settings } from '@shared/workspace';
import type { ModelAccess } from '../access';
import type { Job } from '../../system/job';
import type { Db } from '../../store/database';
import { consentsOf } from '../../store/entities';
import { providerOf } from './registry';
import type { Access, Destination } from './provider';

/** Who may let text leave: this job's flag, or what the user has stored for the entity. No file can. */
export interface Consent {
  entityId: string | null;
  allowRemote: boolean;
  allowRemotePlanner?: boolean;
  /** It is asked of a planner, which has consent of its own because it is sent no document. */
  forPlanner?: true;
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

/** A planner's server and consent, in the place of the run's. */
export function asPlanner(
  hosts: Hosts,
  consent: Consent,
  { provider }: { provider: Provider },
): { hosts: Hosts; consent: Consent } {
  return { hosts: { ...hosts, [provider]: hosts.planner ?? null }, consent: { ...consent, forPlanner: true } };
}

/** What a stored consent calls a destination. */
export function consentName({ forPlanner }: Pick<Consent, 'forPlanner'>, destination: string): string {
  return forPlanner ? `${destination}, as the planner` : destination;
}

export function isAllowed(db: Db, consent: Consent, destination: string): boolean {
  const byFlag = consent.forPlanner ? consent.allowRemotePlanner : consent.allowRemote;
  return Boolean(byFlag) || consentsOf(db, consent.entityId).includes(consentName(consent, destination));
}

export class ConsentNeeded extends Refusal {
  readonly destination: string;
  readonly forPlanner: boolean;

  constructor(destination: string, { forPlanner }: Consent) {
    super(
      forPlanner
        ? `The planner is remote (${destination}). Nothing was sent. It would get the scenario, the statements and the frameworks, and no document or figure. You can read those words, and consent, when you start a run.`
        : `This case is local-only, and the model is remote (${destination}). Nothing was sent. It needs your consent when you start the run.`,
      {
        inTerminal: forPlanner
          ? '"dissensus pathways CASE --preview" shows every word. To allow it, add --allow-remote-planner.'
          : 'To allow it, add --allow-remote.',
      },
    );
    this.destination = destination;
    this.forPlanner = Boolean(forPlanner);
  }
}

export function accessTo(provider: Provider, app: ModelAccess, job: Job, hosts: Hosts, consent: Consent): Access {
  return {
    app,
    job,
    host: hosts[provider] ?? null,
    assertAllowed: ({ name, remote }) => {
      if (remote && !isAllowed(app.db, consent, name)) throw new ConsentNeeded(name, consent);
    },
  };
}
