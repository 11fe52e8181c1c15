// What an agent is given in a probe: the run as it was, less the sentences that the agent cited.
import type { AssessTask, RunRecord } from '@shared/run/entries';
import { probedAnswer } from '@shared/map/probe';
import { isBrief } from '../find';
import { sentenceRanges } from './sentence-ranges';

/** Whole sentences go, since the rest of a quoted one would give it away. The brief stays: it is the question. */
function citedSentences(record: RunRecord, task: AssessTask): string[] {
  const spans = (probedAnswer(record, task)?.evidence ?? []).flatMap((evidence) => evidence.spans);
  return record.passages.flatMap((passage) => {
    const own = isBrief(passage) ? [] : spans.filter((span) => span.passage === passage.id);
    return (own.length > 0 ? sentenceRanges(passage) : [])
      .filter(({ start, end }) => own.some((span) => start < span.end && end > span.start))
      .map(({ start, end }) => passage.text.slice(start, end));
  });
}

/** Every copy of a sentence is blanked, with spaces, so that the rest keeps its place in its passage. */
export function recordFor(record: RunRecord, task: AssessTask): RunRecord {
  if (!task.probe) return record;
  const cited = citedSentences(record, task);
  const blank = (text: string): string =>
    cited.reduce((left, words) => left.replaceAll(words, ' '.repeat(words.length)), text);
  const { inputs } = record;
  const entity = { ...inputs.case.entity, overview: blank(inputs.case.entity.overview) };
  return {
    inputs: { ...inputs, case: { ...inputs.case, entity }, agents: inputs.agents.map((agent) => ({ ...agent })) },
    passages: record.passages.map((passage) =>
      isBrief(passage) ? passage : { ...passage, text: blank(passage.text) },
    ),
    entries: record.entries,
  };
}
