import type { Evidence } from '@shared/quotes/evidence';
import { quoteCheckInWords } from '@shared/run/wording';
import type { ReactNode } from 'react';
import { useRun } from './context';

function Quote({ evidence }: { evidence: Evidence }): ReactNode {
  const { run, showSource } = useRun();
  const { quote, verified, where, passage, spans, nearest } = evidence;
  if (verified) {
    return (
      <button className="quote" onClick={() => showSource({ passage, spans })}>
        <q>{quote}</q>{' '}
        <small className="good">
          ✓ {quoteCheckInWords(evidence)} · <u>{where}</u>
          {run.pins.some((pin) => pin.passage === passage) && ' · pinned by the analyst'}
        </small>
        {evidence.ratios && <small className="muted"> Worked out by code: {evidence.ratios.join(' ')}</small>}
      </button>
    );
  }
  return (
    <div className="quote not-found">
      <q>{quote}</q> <small className="bad">✕ {quoteCheckInWords(evidence)}</small>
      {nearest && (
        <button className="link plain" onClick={() => showSource({ passage: nearest.passage, spans: [nearest] })}>
          <small>
            Nearest real words: “{nearest.text}” · <u>{nearest.where}</u>
          </small>
        </button>
      )}
    </div>
  );
}

export function Quotes({ evidence }: { evidence: Evidence[] }): ReactNode {
  return evidence.map((each, index) => <Quote key={index} evidence={each} />);
}
