import { interleave } from '@shared/collections';
import type { DocumentInfo } from '@shared/document';
import { buildRegister } from '@shared/register/build';
import { byCountry, byParent } from '@shared/register/concentration';
import { whoIs } from '@shared/register/loss';
import type { Provider } from '@shared/register/model';
import type { RegisterSource } from '@shared/register/source';
import type { Entity } from '@shared/workspace';
import { type ReactNode, useMemo, useState } from 'react';
import { go } from '../state/navigation';
import { useQuery } from '../state/query';
import { Empty, Loaded } from '../ui/Status';
import { Tabs } from '../ui/Tabs';
import { Lines, Section } from '../ui/Text';
import { Changes, type Comparison } from './Changes';
import { ConcentrationTable } from './ConcentrationTable';
import { TakeAway } from './TakeAway';
import { useRegisterSource } from './use-source';

type TabName = 'Concentration' | 'Take one away' | 'What changed' | 'Faults';

const GONE = 'The entity no longer has this register.';

function Views({
  entity,
  document,
  source,
}: {
  entity: Entity;
  document: DocumentInfo;
  source: RegisterSource;
}): ReactNode {
  const { register, parents, countries, leaders } = useMemo(() => {
    const built = buildRegister(source);
    const tables = { parents: byParent(built), countries: byCountry(built) };
    const holders = Object.values(tables).map((rows) => rows.map(({ holder }): Provider | string => holder));
    return { register: built, ...tables, leaders: interleave(holders) };
  }, [source]);
  const [tab, setTab] = useState<TabName>('Concentration');
  const [who, setWho] = useState(() => whoIs(register, leaders[0] ?? ''));
  const [comparison, setComparison] = useState<Comparison>();
  const choose = (holder: Provider | string): void => {
    setWho(whoIs(register, holder));
    setTab('Take one away');
  };
  const { hash, name } = document;
  const others = entity.documents.filter((each) => each.kind === 'register' && each.hash !== hash);

  const bodies: Record<TabName, ReactNode> = {
    Concentration: (
      <>
        <p className="muted">
          Dependence is counted through subsidiaries and subcontractors. The last three columns describe the contracts
          that serve critical functions, with the shortest notice and the shortest recovery time. Choose a name to take
          it away.
        </p>
        <Section title="By ultimate parent">
          <ConcentrationTable by="Ultimate parent" rows={parents} onChoose={choose} />
        </Section>
        <Section title="By country" aside="of a provider, an owner, a subcontractor, the service or its data">
          {countries.length === 0 && <Empty>No country is recorded.</Empty>}
          {countries.length > 0 && <ConcentrationTable by="Country" rows={countries} onChoose={choose} />}
        </Section>
      </>
    ),
    'Take one away': (
      <TakeAway entity={entity.id} hash={hash} register={register} leaders={leaders} who={who} onChoose={setWho} />
    ),
    'What changed': (
      <Changes open={{ name, register }} others={others} comparison={comparison} onCompare={setComparison} />
    ),
    Faults:
      register.warnings.length === 0 ? (
        <Empty>No broken reference, duplicate id, loop, unknown code or blank was found in what is read.</Empty>
      ) : (
        <>
          <p className="muted">The rest was imported. A blank counts as “not recorded”, and never as “no”.</p>
          <Lines items={register.warnings} />
        </>
      ),
  };
  const tabs = (Object.keys(bodies) as TabName[]).map((each) => ({
    name: each,
    tally: each === 'Faults' ? register.warnings.length : undefined,
  }));
  return (
    <Tabs tabs={tabs} current={tab} onChange={setTab}>
      {bodies[tab]}
    </Tabs>
  );
}

export function RegisterScreen({ entityId, hash }: { entityId: string; hash: string }): ReactNode {
  const entities = useQuery('entities.list', {});
  const source = useRegisterSource(hash);
  const screen = (all: Entity[]): ReactNode => {
    const entity = all.find(({ id }) => id === entityId);
    const document = entity?.documents.find((each) => each.hash === hash);
    if (!entity || !document) return <Empty>{GONE}</Empty>;
    return (
      <>
        <div className="row spread">
          <div>
            <h1>Suppliers of {entity.name}</h1>
            <p className="muted">
              {document.name} · {document.summary}
            </p>
          </div>
          <button onClick={() => go({ screen: 'cases', entity: entityId })}>Back to the entity</button>
        </div>
        <Loaded query={source}>
          {(data) => (data ? <Views entity={entity} document={document} source={data} /> : <Empty>{GONE}</Empty>)}
        </Loaded>
      </>
    );
  };
  return (
    <div className="split">
      <div className="page">
        <Loaded query={entities}>{screen}</Loaded>
      </div>
    </div>
  );
}
