// A position as its pathways: each link with its state, from the shock to the statement.
import { percent } from '@shared/format';
import type { LinkView, PathwayView, Reasoned } from '@shared/pathways/positions';
import { figureValueInWords } from '@shared/pathways/link-words';
import { SOURCE_NAMES, ruledOutInWords } from '@shared/pathways/wording';
import type { Evidence } from '@shared/quotes/evidence';
import type { ReactNode } from 'react';
import { useRun } from '../runs/context';

const MARKS: Record<LinkView['state'], string> = { holds: '● Holds', broken: '✕ Broken', open: '○ Open' };
const SETTLED_BY: Record<NonNullable<LinkView['by']>, string> = {
  model: 'the model’s reading, unchecked',
  analyst: 'a person’s answer',
  calculation: 'by calculation',
  scenario: 'by the scenario',
};

function Place({ evidence }: { evidence: Evidence | undefined }): ReactNode {
  const { showSource } = useRun();
  if (!evidence) return null;
  const { passage, spans, where, page, quote } = evidence;
  return (
    <button className="link" title={quote} onClick={() => showSource({ passage, spans })}>
      {page ? `page ${page}` : where}
    </button>
  );
}

function LinkBox({ link, evidence, isCrux }: { link: LinkView; evidence: Evidence[]; isCrux: boolean }): ReactNode {
  const { run, check } = useRun();
  const { id, kind, role, state, by, text, finding, figures, readings, probability, usual, why } = link;
  const isAssumed = kind === 'assumption' && !by;
  const shownFigures = figures.filter(({ quantity, formula }) => quantity && !/^\w+$/.test(formula ?? '-'));
  const overruled =
    by === 'analyst' || state === 'open'
      ? readings.filter((reading) => !link.evidence.includes(reading.evidence) || state === 'open')
      : [];
  return (
    <li className={`path-link ${state} ${role}${isCrux ? ' crux' : ''}`}>
      <small className="row spread">
        <strong>
          {isAssumed ? '◇ Assumed' : MARKS[state]}
          {isCrux && ' · the crux'}
        </strong>
        <span className="muted" title={`Usually ${percent(usual)}. ${why ?? ''}`}>
          {role === 'contributing' && 'contributing, '}
          {percent(probability)}
        </span>
      </small>
      <p>
        {text} {!isAssumed && kind !== 'shock' && finding !== 'Open.' && <strong>{finding}</strong>}
      </p>
      {shownFigures.map((figure) => (
        <small key={figure.id}>
          {figureValueInWords(figure)} <Place evidence={evidence[figure.evidence ?? -1]} />
        </small>
      ))}
      {kind === 'question' &&
        overruled.map(({ answer, evidence: at }) => (
          <small key={at} className="muted">
            The model read {answer}: <Place evidence={evidence[at]} />
          </small>
        ))}
      {isAssumed && why && <small className="muted">{why}</small>}
      <small className="row muted">
        {by && SETTLED_BY[by]}
        {kind === 'question' &&
          state !== 'open' &&
          link.evidence.map((at) => <Place key={at} evidence={evidence[at]} />)}
        {run.to_check.some((each) => each.link === id) && (
          <button className="link" onClick={() => check(id)}>
            Check it
          </button>
        )}
      </small>
    </li>
  );
}

function Route({
  pathway,
  evidence,
  crux,
}: {
  pathway: PathwayView;
  evidence: Evidence[];
  crux: string | undefined;
}): ReactNode {
  const { name, source, strength, days, why, probability, links } = pathway;
  return (
    <figure className="path stack tight">
      <figcaption>
        <strong>{name}</strong> <small className="muted">{SOURCE_NAMES[source]}</small>
      </figcaption>
      <ol>
        {links.map((link) => (
          <LinkBox key={link.id} link={link} evidence={evidence} isCrux={link.id === crux} />
        ))}
        <li className="path-end" title={why ?? undefined}>
          <strong className="large">{percent(probability)}</strong>
          <small className="muted">
            {percent(strength)} if every link holds{days ? `, in ${days} ${days === 1 ? 'day' : 'days'}` : ''}
          </small>
        </li>
      </ol>
    </figure>
  );
}

export function Diagram({ pathways, evidence, crux }: Reasoned & { crux?: string }): ReactNode {
  return (
    <div className="paths stack">
      {pathways.map((pathway, index) =>
        pathway.ruled_out ? (
          <small key={index} className="muted">
            {pathway.name}: {ruledOutInWords(pathway).replace(/^./, (first) => first.toLowerCase())}
          </small>
        ) : (
          <Route key={index} pathway={pathway} evidence={evidence} crux={crux} />
        ),
      )}
    </div>
  );
}
