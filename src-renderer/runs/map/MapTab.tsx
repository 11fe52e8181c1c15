import { DotPlot, PLOT_LEGEND, ScoreAxis } from '@shared/charts/DotPlot';
import { CATEGORY_LEGEND } from '@shared/map/category';
import { QUESTION_TITLES, type Questions } from '@shared/map/questions';
import type { DimensionView } from '@shared/run/view';
import {
  WHAT_A_SCORE_IS,
  byCategory,
  doubtsOf,
  panelInWords,
  referenceInWords,
  shapeInWords,
} from '@shared/run/wording';
import { type ReactNode, useState } from 'react';
import { Headroom } from '../../arithmetic/Stress';
import { followArrows } from '../../ui/arrow-keys';
import { Tick } from '../../ui/Form';
import { type TabName, useRun } from '../context';
import { Progress } from '../Progress';
import { ArithmeticFindings } from './Grounds';
import { count, sentenceCase } from '@shared/format';
import { weightyChecks } from '../../pathways/CheckTab';

const DETAIL_TABS: Partial<Record<keyof Questions, TabName>> = { lever: 'Sensitivity', blind_spots: 'Blind spots' };

function FourQuestions(): ReactNode {
  const { run, select, showTab } = useRun();
  return (
    <div className="questions">
      {(Object.keys(QUESTION_TITLES) as (keyof Questions)[]).map((key) => {
        const { headline, detail, dimension } = run.questions[key];
        return (
          <button key={key} onClick={() => (dimension ? select({ dimension }) : showTab(DETAIL_TABS[key] ?? 'Matrix'))}>
            <span className="muted">{QUESTION_TITLES[key]}</span> <strong>{headline}</strong> <span>{detail}</span>
          </button>
        );
      })}
    </div>
  );
}

function Row({ row, repeats }: { row: DimensionView; repeats: boolean }): ReactNode {
  const { selection, select } = useRun();
  const { dimension, category, reference, red_team, noise } = row;
  return (
    <button
      className={`map-row ${category}`}
      aria-current={selection?.dimension === dimension}
      onClick={() => select({ dimension })}
      onKeyDown={(event) => followArrows(event, 'button.map-row', ['ArrowUp', 'ArrowDown'])}
    >
      <span className="stack tight ink">
        <strong>{row.name}</strong>
        <span className="muted">{row.statement}</span>
        {row.test && (
          <small>
            <Headroom worked={row.test} />
          </small>
        )}
        {reference?.prominent && <small className="bad strong">▼ {referenceInWords(row)}</small>}
        {doubtsOf(row).map((doubt) => (
          <small key={doubt} className="warn">
            ○ {sentenceCase(doubt)}
          </small>
        ))}
        {red_team === 'warning' && <small className="bad">⚠ Strong Red Team challenge</small>}
        {red_team === 'survived' && <small className="good">✓ Survived the Red Team</small>}
        {category === 'sparse' && <small className="muted">Too thin to rely on: {panelInWords(row)}</small>}
      </span>
      <DotPlot row={row} repeats={repeats} />
      <span className="unseen">
        {row.positions.map(({ agent, score }) => `${agent} ${score}`).join(', ')}. {category}, spread
      </span>
      <span className="stack tight ink figures">
        <strong className="large">{row.spread ?? '–'}</strong>
        <span className="muted">{shapeInWords(row)}</span>
        {noise && <small className="muted">{noise.label}</small>}
      </span>
    </button>
  );
}

/** Agents who agree with each other and not with the house model are a finding, though their row lies further down. */
function ReferenceGaps(): ReactNode {
  const { run, select } = useRun();
  return run.map
    .filter(({ reference, category }) => reference?.prominent && category !== 'contested')
    .map((row) => (
      <p key={row.dimension} className="notice problem">
        ▼{' '}
        <button className="link strong" onClick={() => select({ dimension: row.dimension })}>
          {row.name}
        </button>
        : {referenceInWords(row)}.
      </p>
    ));
}

function NextToCheck(): ReactNode {
  const { run, check } = useRun();
  const [first, ...rest] = weightyChecks(run);
  return (
    first &&
    run.unsettled.length > 0 && (
      <p>
        <button className="link strong" onClick={() => check(first.link)}>
          Check first
        </button>
        : {first.question}{' '}
        <span className="muted">
          It could move a score by {first.swing}
          {rest.length > 0 && `; ${count(rest.length, 'other')} to check`}.
        </span>
      </p>
    )
  );
}

export function MapTab(): ReactNode {
  const { run } = useRun();
  const [repeats, setRepeats] = useState(false);
  return (
    <>
      {run.revision ? <FourQuestions /> : <Progress />}
      {run.revision && <NextToCheck />}
      {run.revision && <ReferenceGaps />}
      {run.revision && <ArithmeticFindings />}
      {run.map.some(({ noise }) => noise) && (
        <Tick checked={repeats} onChange={setRepeats}>
          Show each agent’s repeats as ticks
        </Tick>
      )}
      <div>
        <div className="map-row axis muted">
          <span />
          <ScoreAxis />
          <span className="figures">spread</span>
        </div>
        {byCategory(run.map).map(({ category, rows }) => (
          <section key={category}>
            <div className="row category">
              <h2 className={category}>
                {CATEGORY_LEGEND[category].symbol} {category}
              </h2>
              <span className="muted">
                {CATEGORY_LEGEND[category].rule}
                {run.revision ? '' : ', so far'}
              </span>
            </div>
            {rows.map((row) => (
              <Row key={row.dimension} row={row} repeats={repeats} />
            ))}
          </section>
        ))}
      </div>
      <small className="muted legend">{PLOT_LEGEND}</small>
      <small className="muted">{WHAT_A_SCORE_IS}</small>
      {run.revision && <Progress />}
    </>
  );
}
