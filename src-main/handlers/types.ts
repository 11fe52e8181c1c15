import type { ParsedInput, RequestName, Responses } from '@shared/contract';
import type { App } from '../app';
import type { Job } from '../system/job';

/** The handlers whose names begin with one of `Area`. */
export type Handlers<Area extends string = string> = {
  [Name in RequestName as Name extends `${Area}.${string}` ? Name : never]: (
    input: ParsedInput<Name>,
    app: App,
    job: Job,
  ) => Responses[Name] | Promise<Responses[Name]>;
};
