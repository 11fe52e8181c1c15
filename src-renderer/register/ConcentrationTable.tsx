import { count, thousands } from '@shared/format';
import { type Concentration, holderName } from '@shared/register/concentration';
import { countryName } from '@shared/register/countries';
import { someOf } from '@shared/register/faults';
import type { Provider } from '@shared/register/model';
import { noticeInWords, plansInWords, spendInWords, tallyInWords } from '@shared/register/wording';
import type { ReactNode } from 'react';
import { Table } from '../ui/Table';
import { Paged } from './Paged';

type Holder = Provider | string;

const COLUMNS = [
  'Critical functions',
  'Contracts',
  'Spend a year',
  'Substitutability',
  'Exit plan',
  'Notice against recovery',
];

function Aside({ children }: { children: string | false | null }): ReactNode {
  return children && <small className="muted aside">{children}</small>;
}

function cellsOf({ holder, exposure }: Concentration<Holder>, onChoose: (holder: Holder) => void): ReactNode[] {
  const {
    critical_functions: critical,
    unassessed_functions: unassessed,
    indirect_spend,
    contracts_without_cost,
  } = exposure;
  return [
    <>
      <button className="link strong" onClick={() => onChoose(holder)}>
        {holderName(holder)}
      </button>
      <Aside>{typeof holder !== 'string' && holder.country !== null && countryName(holder.country)}</Aside>
    </>,
    <>
      <strong>{thousands(critical.length)}</strong> of {thousands(exposure.functions)}
      <Aside>{someOf(critical, 4)}</Aside>
      <Aside>{unassessed.length > 0 && `${thousands(unassessed.length)} not assessed`}</Aside>
    </>,
    thousands(exposure.contracts),
    <>
      {exposure.spend.map((each) => (
        <div key={each.currency}>{spendInWords([each])}</div>
      ))}
      <Aside>{indirect_spend.length > 0 && `${spendInWords(indirect_spend)} through others`}</Aside>
      <Aside>{contracts_without_cost > 0 && `no cost recorded for ${count(contracts_without_cost, 'contract')}`}</Aside>
    </>,
    tallyInWords(exposure.substitutability),
    <span key="plans" className={exposure.exit_plans.no > 0 ? 'bad' : undefined}>
      {plansInWords(exposure)}
    </span>,
    <span key="notice" className={exposure.notice_too_short > 0 ? 'bad' : undefined}>
      {noticeInWords(exposure)}
    </span>,
  ];
}

interface Props {
  by: 'Ultimate parent' | 'Country';
  rows: Concentration<Holder>[];
  onChoose: (holder: Holder) => void;
}

export function ConcentrationTable({ by, rows, onChoose }: Props): ReactNode {
  return (
    <Paged items={rows} atFirst={6}>
      {(shown) => (
        <Table
          label={`By ${by.toLowerCase()}`}
          columns={[by, ...COLUMNS]}
          rows={shown.map((row) => cellsOf(row, onChoose))}
        />
      )}
    </Paged>
  );
}
