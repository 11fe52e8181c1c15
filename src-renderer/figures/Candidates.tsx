import type { ReadyMade } from '@shared/arithmetic/ready-made';
import type { Figure } from '@shared/case';
import type { SearchMatch } from '@shared/evidence';
import { figureInWords } from '@shared/figures/sentences';
import { listed } from '@shared/format';
import type { Entity } from '@shared/workspace';
import { type ReactNode, useState } from 'react';
import { SearchMatchCard } from '../evidence/SearchMatchCard';
import { NumberPicking } from '../source/PickableText';
import { useJob } from '../state/job';
import { useSettledQuery } from '../state/settled';
import { Dialog } from '../ui/Dialog';
import { JobStatus, Loaded } from '../ui/Status';
import { FigureDialog } from './FigureDialog';
import { asResult, figureAt, isSize } from '@shared/figures/figure-at';
import { measureOf } from '@shared/figures/measure';

type Usual = ReadyMade['figures'][number];

function Candidate({
  entity,
  usual: { id, name, flow },
  found,
}: {
  entity: Entity;
  usual: Usual;
  found: SearchMatch[];
}): ReactNode {
  const job = useJob();
  const [shown, setShown] = useState(1);
  const [asked, ask] = useState<Figure | null>(null);
  const chosen = entity.figures?.find((figure) => figure.id === id);
  const choice = (match: SearchMatch, at: number): ReactNode => {
    const document = entity.documents.find(({ hash }) => hash === match.document)?.name ?? '';
    const pick = (amount: SearchMatch['amounts'][number]): void => {
      const printed = figureAt({ quantity: amount, excerpt: match, index: match.index }, document);
      const figure = { ...printed, id, name, value: isSize(name) ? Math.abs(amount.value) : asResult(amount) };
      if (!figure.unit || (flow && !measureOf(figure.unit).per)) return ask(figure);
      job.start((send) => send('figures.save', { entity: entity.id, figure, replaces: chosen?.id }));
    };
    return (
      <NumberPicking key={at} value={() => match.amounts.map((amount) => ({ ...amount, pick: () => pick(amount) }))}>
        <SearchMatchCard entity={entity} match={match} />
      </NumberPicking>
    );
  };
  return (
    <fieldset className="card stack" aria-label={name}>
      <p>
        <strong>{name}</strong> <code>{id}</code>{' '}
        {chosen && <strong className="good">✓ {figureInWords(chosen)}</strong>}
      </p>
      {found.slice(0, shown).map(choice)}
      <JobStatus job={job} />
      {asked && <FigureDialog entity={entity} start={asked} isFlow={flow} onClose={() => ask(null)} />}
      {found.length > shown && (
        <p>
          <button className="link muted" onClick={() => setShown(shown + 3)}>
            Other places
          </button>
        </p>
      )}
    </fieldset>
  );
}

export function Candidates({
  entity,
  usual,
  onClose,
}: {
  entity: Entity;
  usual: Usual[];
  onClose: () => void;
}): ReactNode {
  // Fixed at the start, so that a figure stays on the list once it is chosen.
  const [wanted] = useState(usual);
  const phrases = wanted.map(({ look_for }) => look_for);
  const query = useSettledQuery('evidence.search', { entity: entity.id, phrases, stating: true }, null);
  const list = (matches: SearchMatch[][]): ReactNode => {
    const found = matches.map((own) => own.filter(({ amounts }) => amounts.length > 0));
    const absent = wanted.filter((_, at) => !found[at]?.length).map(({ name, id }) => `${name} (${id})`);
    return (
      <>
        {wanted.map(
          (each, at) => found[at]?.[0] && <Candidate key={each.id} entity={entity} usual={each} found={found[at]} />,
        )}
        {absent.length > 0 && (
          <p className="muted">No number was found for: {listed(absent)}. Add any that you need by hand.</p>
        )}
      </>
    );
  };
  return (
    <Dialog wide title="Candidates for key figures" onClose={onClose}>
      <p className="muted">
        Click the number that is right. Check its column: the period, and the firm or a part of it.
      </p>
      <Loaded query={query}>{list}</Loaded>
    </Dialog>
  );
}
