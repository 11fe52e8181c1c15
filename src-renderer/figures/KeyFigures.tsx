import { idsOfTest } from '@shared/arithmetic/stress';
import type { Figure } from '@shared/case';
import { figureInWords, ownDayInWords } from '@shared/figures/sentences';
import { WHAT_A_VERIFIED_FIGURE_IS } from '@shared/figures/verify';
import { listed } from '@shared/format';
import type { Entity } from '@shared/workspace';
import { type ReactNode, useState } from 'react';
import { EntityDocument } from '../source/EntityDocument';
import { useQuery } from '../state/query';
import { ConfirmButton } from '../ui/Confirm';
import { Table } from '../ui/Table';
import { Section } from '../ui/Text';
import { Candidates } from './Candidates';
import { useFigureChecks } from './checks';
import { FigureDialog } from './FigureDialog';
import { FigureSource, type Found } from './FigureSource';
import { UsualFigures } from './UsualFigures';

export function KeyFigures({ entity }: { entity: Entity }): ReactNode {
  const { figures = [] } = entity;
  const checks = useFigureChecks(entity);
  const usual = useQuery('cases.readyMade', {}, 0).data?.figures.filter(
    ({ id }) => !figures.some((own) => own.id === id),
  );
  const cases = useQuery('cases.list', {}).data?.filter(({ entity_id }) => entity_id === entity.id) ?? [];
  const [edited, edit] = useState<Partial<Figure> | null>(null);
  const [found, open] = useState<Found | null>(null);
  const [suggesting, suggest] = useState(false);

  const consequence = (id: string): string => {
    const users = cases.filter(({ dimensions }) => dimensions.some(({ test }) => test && idsOfTest(test).includes(id)));
    const titles = listed(users.map(({ title }) => `“${title}”`));
    return `${users.length > 0 ? `Formulas in ${titles} name it, and will stop working. ` : ''}Past runs keep their own copy.`;
  };
  const row = (figure: Figure): ReactNode[] => [
    figure.name,
    <code key="id">{figure.id}</code>,
    figureInWords(figure) + ownDayInWords(figure, entity.as_of),
    <FigureSource key="source" figure={figure} check={checks.find(({ id }) => id === figure.id)} onOpen={open} />,
    <div key="change" className="row chips">
      <button onClick={() => edit(figure)}>Change</button>
      <ConfirmButton
        label="Remove"
        question={`Remove ${figure.name}?`}
        consequence={consequence(figure.id)}
        work={(send) => send('figures.remove', { entity: entity.id, id: figure.id })}
      />
    </div>,
  ];
  return (
    <Section title="Key figures" aside="Every agent gets them as facts to cite, and formulas name them by id.">
      {figures.length > 0 && (
        <>
          <Table label="Key figures" columns={['Figure', 'Id', 'Value', 'Source', 'Actions']} rows={figures.map(row)} />
          <small className="muted">{WHAT_A_VERIFIED_FIGURE_IS}</small>
        </>
      )}
      <UsualFigures entity={entity} onOpen={open} />
      <div className="row">
        <button disabled={entity.documents.length === 0 || !usual?.length} onClick={() => suggest(true)}>
          Look for other figures…
        </button>
        <button onClick={() => edit({})}>Add one by hand…</button>
        <span className="muted">Or open a document, and click a number.</span>
      </div>
      {edited && <FigureDialog entity={entity} start={edited} onClose={() => edit(null)} />}
      {suggesting && usual && <Candidates entity={entity} usual={usual} onClose={() => suggest(false)} />}
      {found && <EntityDocument entity={entity} at={found} onClose={() => open(null)} />}
    </Section>
  );
}
