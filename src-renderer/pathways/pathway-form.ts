// A pathway as it is being typed: every value is text until it is saved.
import { Refusal } from '@shared/errors';
import { meaningOf } from '@shared/pathways/faults';
import {
  type Link,
  type LinkFigure,
  type LinkKind,
  type Pathway,
  kindOf,
  pathwaysSchema,
} from '@shared/pathways/pathway';
import { describeFormProblems, plainWords } from '@shared/problems';
import { z } from 'zod';
import { numberOf } from '../cases/case-form';

export interface FigureForm {
  id: string;
  ask: string;
  unit: string;
  words: string;
  /** What the form does not show stays as it was. */
  before?: LinkFigure;
}

export interface LinkForm {
  kind: LinkKind;
  /** The question, the assumption, a comparison's words, the id of a dimension, or shocks parted by commas. */
  text: string;
  holds_if: string;
  words: string;
  role: 'necessary' | 'contributing';
  /** In percent, as `strength` is. */
  usual: string;
  why: string;
  figures: FigureForm[];
  before?: Link;
}

export interface PathwayForm {
  name: string;
  strength: string;
  days: string;
  why: string;
  links: LinkForm[];
}

export function newLink(kind: LinkKind, text = ''): LinkForm {
  return {
    kind,
    text,
    holds_if: kind === 'question' ? 'yes' : '',
    words: '',
    role: 'necessary',
    usual: '30',
    why: '',
    figures: [],
  };
}

function inPercent(chance: number): string {
  return String(Number((100 * chance).toPrecision(10)));
}

function linkForm(link: Link): LinkForm {
  const {
    ask,
    assume,
    says,
    dimension,
    shock,
    holds_if = '',
    words = [],
    role = 'necessary',
    why = '',
    figures = {},
  } = link;
  return {
    kind: kindOf(link),
    text: ask ?? assume ?? says ?? dimension ?? shock?.join(', ') ?? '',
    holds_if,
    words: words.join(', '),
    role,
    usual: inPercent(link.usual),
    why,
    figures: Object.entries(figures).map(([id, before]) => ({
      id,
      ask: before.ask ?? '',
      unit: before.unit ?? '',
      words: before.words?.join(', ') ?? '',
      before,
    })),
    before: link,
  };
}

export function pathwayForm({ name, strength, days, why = '', links }: Pathway): PathwayForm {
  return { name, strength: inPercent(strength), days: String(days ?? ''), why, links: links.map(linkForm) };
}

export function itemsIn(typed: string): string[] {
  return typed.split(',').flatMap((item) => item.trim() || []);
}

function chanceOf(typed: string): number | undefined {
  const percent = numberOf(typed);
  return percent === undefined ? undefined : Number((percent / 100).toPrecision(10));
}

/** A phrase may hold a comma of its own, so words that were not retyped stay as they were. */
function wordsOf(typed: string, before: string[] | undefined): string[] | undefined {
  return typed === before?.join(', ') ? before : itemsIn(typed).length > 0 ? itemsIn(typed) : undefined;
}

function linkBody({ kind, text, holds_if, words, role, usual, why, figures, before }: LinkForm): object {
  const declared = figures.map((figure): [string, object] => [
    figure.id.trim(),
    { ...figure.before, ask: figure.ask, unit: figure.unit, words: wordsOf(figure.words, figure.before?.words) },
  ]);
  const about = {
    question: { ask: text, holds_if, words: wordsOf(words, before?.words) },
    figures: { says: text, holds_if, figures: figures.length > 0 ? Object.fromEntries(declared) : undefined },
    shock: { shock: itemsIn(text) },
    assumption: { assume: text },
    dimension: { dimension: text },
  }[kind];
  return {
    id: `own-${crypto.randomUUID().slice(0, 8)}`,
    ...about,
    usual: chanceOf(usual),
    why,
    ...(role === 'contributing' && { role }),
  };
}

/** A link keeps its id, and so its readings, for as long as it is about the same fact. */
export function pathwaysOf(agent: string, forms: PathwayForm[]): Pathway[] {
  const typed = forms.map(({ name, strength, days, why, links }) => ({
    agent,
    name,
    strength: chanceOf(strength),
    days: numberOf(days),
    why,
    links: links.map(linkBody),
  }));
  const parsed = z.object({ pathways: pathwaysSchema }).safeParse({ pathways: typed }, { error: plainWords });
  if (!parsed.success)
    throw new Refusal(
      `${describeFormProblems(parsed.error).replaceAll('from 0 to 1, such as 0.3 for 30%', 'from 0 to 100')}.`,
    );
  const ids = new Map(
    forms.flatMap(({ links }) =>
      links.flatMap(({ before }) => (before ? [[meaningOf(before), before.id] as const] : [])),
    ),
  );
  return parsed.data.pathways.map((pathway) => ({
    ...pathway,
    links: pathway.links.map((link) => {
      ids.set(meaningOf(link), ids.get(meaningOf(link)) ?? link.id);
      return { ...link, id: ids.get(meaningOf(link)) ?? link.id };
    }),
  }));
}
