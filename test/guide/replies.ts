// Scripted replies for the worked quarter. They show what the app does with answers, and nothing about any model.
import { type Call, type Script, assessment, passReply, position } from '../support/stand-in';

/** One line of reasoning, the words that it cites, and each agent's score in the first and the second quarter. */
export interface View {
  steps: [name: string, ...steps: string[]];
  assumes: string;
  cites: string;
  scores: Record<string, [first: number, second: number]>;
  /** What the Red Team says against the assumption. */
  against: [strength: 'strong' | 'weak', summary: string];
}

export interface Debate {
  /** The lower view first. */
  views: View[];
  crux?: [question: string, watch_for: string];
}

/** The sentence or row that holds these words, if the call was shown it. */
function quoting({ passages }: Call, words: string) {
  return passages
    .flatMap(({ id, text }) => text.split(/(?<=\.) (?=\p{Lu})/u).map((quote) => ({ passage: id, quote })))
    .filter(({ quote }) => quote.includes(words))
    .slice(0, 1);
}

function passAnswer(call: Call, key: string, debates: Debate[], blindSpots: Record<string, string>): object {
  const { views = [], crux } = debates[parseInt(key.slice(1)) - 1] ?? {};
  const [low, high] = [views[0]!, views.at(-1)!];
  switch (call.who) {
    case 'synthesis':
      return { low_chain: low.steps.slice(1), high_chain: high.steps.slice(1), crux: crux![0], watch_for: [crux![1]] };
    case 'red_team': {
      const { assumes, cites, steps, against } = key.endsWith('high') ? high : low;
      return {
        assumption: assumes,
        evidence_for: { summary: `${steps[1]}.`, quotations: quoting(call, cites) },
        evidence_against: { summary: against[1], quotations: [] },
        strength: against[0],
      };
    }
    case 'scanner': {
      const material = call.user.split(`\n## ${key} `)[1]?.split(/\n## |<\/material>/)[0] ?? '';
      const explanation = Object.entries(blindSpots).find(([words]) => material.includes(words))?.[1];
      return { evidence: [], explanation: explanation ?? 'It would change no score.', material: Boolean(explanation) };
    }
    default:
      return passReply(call)[key];
  }
}

/** `debates` are in the order of the dimensions. `blindSpots` explains each finding that holds some words. */
export function scripted(debates: Debate[], blindSpots: Record<string, string>, quarter: () => 0 | 1): Script {
  return (call) => {
    if (call.isPass)
      return Object.fromEntries(
        Object.keys(passReply(call)).map((key) => [key, passAnswer(call, key, debates, blindSpots)]),
      );
    const reply = assessment(call, () => undefined);
    for (const key of Object.keys(reply.dimensions)) {
      const view = debates[Number(key.slice(1)) - 1]?.views.find(({ scores }) => call.who in scores);
      if (!view) continue;
      const [name, ...steps] = view.steps;
      reply.dimensions[key] = position(call, view.scores[call.who]![quarter()], {
        mechanism: { name, steps },
        assumptions: [view.assumes],
        evidence: quoting(call, view.cites),
      });
    }
    return reply;
  };
}
