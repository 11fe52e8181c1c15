import type { ReactNode } from 'react';
import { useJob } from '../state/job';
import { SaveAs } from '../ui/SaveAs';
import { JobStatus } from '../ui/Status';
import { Section } from '../ui/Text';

export function ValidationPack(): ReactNode {
  const job = useJob();
  return (
    <Section title="Validation pack" aside="One document for your model-risk function, made from this installation.">
      <div className="row chips">
        {(['pdf', 'docx'] as const).map((format) => (
          <SaveAs
            key={format}
            job={job}
            name={`Dissensus validation pack.${format}`}
            write={(send, file) => send('validation.export', { file })}
          >
            {format === 'pdf' ? 'Save it as PDF…' : 'Save it for Word…'}
          </SaveAs>
        ))}
      </div>
      <JobStatus job={job} />
    </Section>
  );
}
