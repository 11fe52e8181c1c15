import type { Setting } from '@shared/pathways/changes';
import type { RowState } from '@shared/pathways/to-check';
import { rangeInWords } from '@shared/run/wording';
import type { WhatIfView } from '@shared/what-if/view';
import { type ReactNode, memo } from 'react';
import { useRun } from '../runs/context';
import { useAuthor } from '../runs/review/author';
import { useJob } from '../state/job';
import { Tick } from '../ui/Form';
import { JobStatus } from '../ui/Status';
import { Table } from '../ui/Table';
import { Section } from '../ui/Text';

function cell(state: RowState | undefined): string {
  return state ? `${rangeInWords(state)}, ${state.category}` : '';
}

function settingsOf({ settings }: WhatIfView): Setting[] {
  return settings.map(({ id, value }) => ({ id, value }));
}

function Saved({ onOpen }: { onOpen: (settings: Setting[]) => void }): ReactNode {
  const { run } = useRun();
  const [author, job] = [useAuthor(), useJob()];
  if (run.what_ifs.length === 0) return null;
  const save = ({ name }: WhatIfView, settings: Setting[], onPaper: boolean): void =>
    job.start(async (send) =>
      send('whatIf.save', { run: run.id, name, settings, onPaper, author: await author.sign() }),
    );
  return (
    <Section title="Saved what-ifs" aside="Each is worked out again on the map as it stands.">
      <Table
        label="Saved what-ifs beside the base"
        columns={['Dimension', 'Base', ...run.what_ifs.map(({ name }) => `What-if: ${name}`)]}
        rows={run.map.map((row, at) => [row.name, cell(row), ...run.what_ifs.map(({ map }) => cell(map[at]))])}
      />
      {run.what_ifs.map((whatIf) => (
        <div key={whatIf.id} className="card stack tight">
          <p>
            <strong>{whatIf.name}</strong>, by {whatIf.author}. {whatIf.settings.map(({ text }) => text).join(' ')}
          </p>
          <div className="row chips">
            <button onClick={() => onOpen(settingsOf(whatIf))}>Open</button>
            <button disabled={job.busy} onClick={() => save(whatIf, [], false)}>
              Remove
            </button>
            <Tick checked={whatIf.on_paper} onChange={(onPaper) => save(whatIf, settingsOf(whatIf), onPaper)}>
              In the paper
            </Tick>
          </div>
        </div>
      ))}
      {author.field}
      <JobStatus job={job} />
    </Section>
  );
}

export const SavedWhatIfs = memo(Saved);
