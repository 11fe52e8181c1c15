// What an agent settled on the way to its verdict, in a run that was made in the steps of formats 2 to 4.
import type { Check } from '@shared/assessment';
import { BASIS_MEANS, answerInWords, campChecks, checkInWords, sourcesOf } from '@shared/run/checks';
import type { Position } from '@shared/map/map';
import type { DimensionView } from '@shared/run/view';
import { Fragment, type ReactNode } from 'react';
import { Table } from '../../ui/Table';
import { Section } from '../../ui/Text';
import { Quotes } from '../Quote';

const TONES: Partial<Record<Check['answer'], string>> = { danger: 'bad', protection: 'good', 'not stated': 'muted' };

/** An agent's own words, with any figure that none of its sources holds marked. */
export function Prose({ text, unsourced = [] }: { text: string; unsourced?: string[] }): ReactNode {
  return text.split(/(\d+(?:,\d{3})*(?:\.\d+)?)/).map((piece, index) =>
    unsourced.includes(piece) ? (
      <mark key={index} title="This figure is in none of its sources.">
        {piece}
      </mark>
    ) : (
      <Fragment key={index}>{piece}</Fragment>
    ),
  );
}

export function Checks({ position }: { position: Position }): ReactNode {
  const { checks = [], basis, unsourced } = position;
  return (
    <>
      <ul className="checks" aria-label="Checks">
        {checks.map((check, index) => (
          <li key={index} className="stack">
            <p>
              {check.question} <strong className={TONES[check.answer]}>{answerInWords(check)}</strong>{' '}
              <Prose text={check.finding} unsourced={check.kind === 'question' ? unsourced : []} />
            </p>
            <Quotes evidence={sourcesOf(position, check)} />
          </li>
        ))}
      </ul>
      {basis && <small className="muted">{BASIS_MEANS[basis]}</small>}
    </>
  );
}

export function CampChecks({ row }: { row: DimensionView }): ReactNode {
  const lines = campChecks(row);
  if (lines.length === 0) return null;
  const cell = (answers: (typeof lines)[number]['low']): ReactNode =>
    answers.length === 0 ? (
      <span className="muted">–</span>
    ) : (
      answers.map(({ agent, check }) => (
        <div key={agent}>
          {agent}: {checkInWords(check)}
        </div>
      ))
    );
  return (
    <Section level={3} title="Checks, camp beside camp" aside="those that the camps answered differently come first">
      <Table
        label="Checks of the two camps"
        columns={['Check', 'Low camp', 'High camp']}
        rows={lines.map(({ subject, differs, low, high }) => [
          differs ? <strong key="subject">{subject}</strong> : subject,
          cell(low),
          cell(high),
        ])}
      />
    </Section>
  );
}
