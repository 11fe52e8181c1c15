import type { Figure } from '@shared/case';
import { figureAt } from '@shared/figures/figure-at';
import { figuresIn } from '@shared/figures/quantities';
import type { Entity, Mark } from '@shared/workspace';
import { type ReactNode, useState } from 'react';
import { FigureDialog } from '../figures/FigureDialog';
import { ComputedFrom } from '../register/SourceRows';
import { useJob } from '../state/job';
import { useQuery } from '../state/query';
import { Dialog } from '../ui/Dialog';
import { Tick } from '../ui/Form';
import { JobStatus, Loaded } from '../ui/Status';
import { type NumberPicker, NumberPicking } from './PickableText';
import { Viewer } from './Viewer';

interface MarkProps {
  mark: Mark | undefined;
  agents: string[];
  /** Those that are switched off. */
  off: string[];
  onChange: (mark: Mark | null) => void;
}

function MarkControls({ mark, agents, off, onChange }: MarkProps): ReactNode {
  const pinned = mark?.kind === 'pin' ? (mark.agents ?? agents) : [];
  const toggle = (agent: string): void => {
    const next = agents.filter((each) => (each === agent) !== pinned.includes(each));
    onChange(next.length === 0 ? null : { kind: 'pin', agents: next.length === agents.length ? null : next });
  };
  return (
    <>
      <div className="row chips">
        <button
          aria-pressed={mark?.kind === 'pin'}
          onClick={() => onChange(mark?.kind === 'pin' ? null : { kind: 'pin', agents: null })}
        >
          Pin
        </button>
        <button
          aria-pressed={mark?.kind === 'exclude'}
          onClick={() => onChange(mark?.kind === 'exclude' ? null : { kind: 'exclude' })}
        >
          Exclude
        </button>
      </div>
      {mark?.kind === 'pin' && (
        <fieldset className="row chips">
          <legend>Always given to</legend>
          {agents.map((agent) => (
            <button key={agent} aria-pressed={pinned.includes(agent)} onClick={() => toggle(agent)}>
              {agent}
              {off.includes(agent) && ' (off)'}
            </button>
          ))}
        </fieldset>
      )}
    </>
  );
}

interface Props {
  entity: Entity;
  /** A document's hash, and in it perhaps a passage and some of its characters. */
  at: { document: string; index?: number; start?: number; end?: number };
  onClose: () => void;
}

export function EntityDocument({
  entity,
  at: { document: hash, index: first = -1, start = 0, end = 0 },
  onClose,
}: Props): ReactNode {
  const document = entity.documents.find((each) => each.hash === hash);
  const excerpts = useQuery('documents.excerpts', { hash }, 0);
  const roster = useQuery('agents.list', {}, 0).data ?? [];
  const agents = roster.map(({ id }) => id);
  const job = useJob();
  const [isPicking, setPicking] = useState(false);
  const [picked, pick] = useState<Partial<Figure> | null>(null);
  if (!document) return null;
  const picker: NumberPicker = (piece) =>
    figuresIn(piece).map((quantity) => {
      const index = excerpts.data?.findIndex(({ text, place }) => text === piece.text && place === piece.place) ?? 0;
      return { ...quantity, pick: () => pick(figureAt({ quantity, excerpt: piece, index }, document.name)) };
    });
  const footer = (index: number): ReactNode => (
    <MarkControls
      agents={agents}
      off={roster.flatMap(({ id, enabled }) => (enabled ? [] : id))}
      mark={entity.marks.find((each) => each.document === hash && each.index === index)?.mark}
      onChange={(mark) => job.start((send) => send('documents.mark', { entity: entity.id, hash, index, mark }))}
    />
  );
  return (
    <Dialog wide title={document.name} onClose={onClose}>
      <p className="muted">
        This is what the agents can read. Pin a passage to make sure that they get it, or exclude it from new runs.
      </p>
      <Tick checked={isPicking} onChange={setPicking}>
        Make a key figure by clicking a number in a passage
      </Tick>
      <JobStatus job={job} />
      <NumberPicking value={isPicking ? picker : null}>
        <Loaded query={excerpts}>
          {(pieces) => (
            <Viewer
              pdf={document.kind === 'pdf' ? document : null}
              pieces={pieces ?? []}
              start={{ at: first, marks: new Map(end > start ? [[first, { start, end }]] : []) }}
              footer={(index) => (
                <>
                  <ComputedFrom hash={hash} piece={pieces?.[index]} />
                  {footer(index)}
                </>
              )}
            />
          )}
        </Loaded>
      </NumberPicking>
      {picked && <FigureDialog entity={entity} start={picked} onClose={() => pick(null)} />}
    </Dialog>
  );
}
