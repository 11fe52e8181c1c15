import { CATEGORY_LEGEND } from '@shared/map/category';
import type { Firm, PortfolioView } from '@shared/portfolio/view';
import { basisInWords, cellInWords, reasonInWords } from '@shared/portfolio/wording';
import { rangeInWords } from '@shared/run/wording';
import type { ReactNode } from 'react';
import { go } from '../state/navigation';

function Cell({ firm, at }: { firm: Firm; at: number }): ReactNode {
  const { run, name, dimensions } = firm;
  const cell = dimensions[at];
  if (!run || !cell) return <td aria-label="No score" />;
  const { dimension, range, category, mostly_open } = cell;
  return (
    <td>
      <button
        className={`firm-cell ${category}`}
        aria-label={`${name}, ${cell.name}: ${cellInWords(cell)}`}
        onClick={() => go({ screen: 'runs', run, dimension })}
      >
        <strong className={range ? 'ink' : 'muted'}>{rangeInWords(cell)}</strong>
        {range && (
          <>
            <span className="track">
              <span className="bar" style={{ left: `${range.min}%`, width: `${range.max - range.min}%` }} />
            </span>
            <small>
              {CATEGORY_LEGEND[category].symbol} {category}
              {mostly_open && '*'}
            </small>
          </>
        )}
      </button>
    </td>
  );
}

interface Props {
  firm: Firm;
  dimensions: PortfolioView['dimensions'];
  isChosen: boolean;
  onChoose: (isChosen: boolean) => void;
}

export function FirmRow({ firm, dimensions, isChosen, onChoose }: Props): ReactNode {
  const { name, rank, run, entity, queued, problem, red_flag } = firm;
  return (
    <tr>
      <td>
        <input
          type="checkbox"
          aria-label={`Choose ${name}`}
          checked={isChosen}
          onChange={({ target }) => onChoose(target.checked)}
        />
      </td>
      <td>{rank ?? <span className="warn">{queued && !run ? '…' : 'Unknown'}</span>}</td>
      <th scope="row">
        <div className="stack tight">
          {entity ? (
            <button
              className="link strong"
              onClick={() => go(run ? { screen: 'runs', run } : { screen: 'cases', entity })}
            >
              {name}
            </button>
          ) : (
            <strong>{name}</strong>
          )}
          <small className="muted">
            {basisInWords(firm)}
            {queued && ' · queued'}
          </small>
        </div>
      </th>
      {dimensions.map(({ id }, at) => (
        <Cell key={id} firm={firm} at={at} />
      ))}
      <td>
        <small>
          {reasonInWords(firm)} {red_flag && <span className="warn">Red flag that no score weighs: {red_flag}. </span>}
          {problem && <span className="bad">{problem} </span>}
          {entity && rank === null && (
            <button className="link" onClick={() => go({ screen: 'cases', entity })}>
              Its documents and figures
            </button>
          )}
        </small>
      </td>
    </tr>
  );
}
