import type { ReactNode } from 'react';
import { useJob } from '../state/job';
import { useQuery } from '../state/query';
import { JobStatus } from '../ui/Status';
import { Table } from '../ui/Table';
import { Section } from '../ui/Text';

export function KeptAnswers({ entity }: { entity: string }): ReactNode {
  const kept = useQuery('pathways.kept', { entity }).data ?? [];
  const job = useJob();
  if (kept.length === 0) return null;
  return (
    <Section
      title="Answers kept for later runs"
      aside="One that was given in Check is asked again when its passage changes."
    >
      <Table
        label="Kept answers"
        columns={['Question', 'Answer', 'By', 'Change']}
        rows={kept.map(({ link, question, answer, author }) => [
          question,
          answer,
          author,
          <button
            key={link}
            className="link"
            onClick={() => job.start((send) => send('pathways.forget', { entity, link }))}
          >
            Forget
          </button>,
        ])}
      />
      <JobStatus job={job} />
    </Section>
  );
}
