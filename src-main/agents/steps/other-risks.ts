// Once in a turn, the agent looks at what its own framework finds in the evidence, beyond the case's dimensions.
import type { Assessment } from '@shared/assessment';
import { z } from 'zod';
import { inline } from '../prompt-text';
import { courseOf, courseShape } from './course';
import { FactList } from './finding';
import { LIKELIHOODS, scoreOf } from './score';
import type { Sentence } from './sentences';
import { type Steps, type Subject, ask, closedStepOf, replyLike, tagged } from './step';

const MOST_SENTENCES = 5;

export function* findOtherRisks(subject: Subject, alreadyRead: Sentence[]): Steps<Assessment['other_risks']> {
  const found = subject.sentences.search(subject.agent.terms.join(' '));
  const sentences = found.filter((sentence) => !alreadyRead.includes(sentence)).slice(0, MOST_SENTENCES);
  if (sentences.length === 0) return [];
  const facts = new FactList(sentences);
  const question = {
    name: 'other risk',
    lines: [
      facts.block,
      tagged(
        'covered',
        subject.case.dimensions.map(({ name }) => inline(name)),
      ),
      'Does one of these facts show a risk in your field, in this scenario, that is not covered yet? If not, the source is "none".',
      replyLike({
        source: '...',
        name: 'the risk, in a few words',
        depends_on: ['a supplier, counterparty or system that the fact names'],
        from_day: 0,
        to_day: subject.case.scenario.horizon_days,
        likelihood: LIKELIHOODS.join(', '),
      }),
    ],
    shape: { source: z.enum([...facts.numbers(), 'none']), name: z.string(), ...courseShape },
    sentences,
    replyTokens: 160,
  };
  const reply = yield* ask(closedStepOf(subject, question, 'likelihood', LIKELIHOODS));
  const cited = facts.at(reply.source);
  if (!cited || !reply.name.trim()) return [];
  return [
    {
      name: reply.name,
      passages: [cited.passage.id],
      ...courseOf(subject, reply, [cited]),
      score: scoreOf(reply).score,
    },
  ];
}
