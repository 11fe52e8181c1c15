// Every pathway with its numbers, and the reason for each.
import { asSentence, count, percent } from '@shared/format';
import { subjectOf } from '@shared/pathways/link-words';
import { type Link, type Pathway, kindOf } from '@shared/pathways/pathway';
import type { Block } from '@shared/review/paper';
import { type Words, bold, heading, introduction, paragraph, present, quiet } from '../paper/blocks';
import type { PathwaySet } from './installation';

function linkInWords(link: Link): Words {
  const { usual, role, why, holds_if, shock } = link;
  const kind = kindOf(link);
  const remarks = present([
    kind === 'question' && `holds if ${holds_if}`,
    kind === 'figures' && link.says && holds_if,
    kind === 'assumption' && 'assumed',
    role === 'contributing' && role,
  ]);
  return [
    shock ? `Shock: ${shock.join(' or ')}.` : subjectOf(link),
    remarks.length > 0 && ` (${remarks.join('; ')})`,
    bold(` Usually ${percent(usual)}.`),
    why && quiet(` ${asSentence(why)}`),
  ];
}

function pathwayBlocks({ agent, name, strength, days, why, links }: Pathway): Block[] {
  return [
    {
      ...paragraph(
        [
          bold(
            `${agent}: ${asSentence(name)} Strength ${percent(strength)}${days ? `, in ${count(days, 'day')}` : ''}.`,
          ),
          why && quiet(` ${asSentence(why)}`),
        ],
        'entry',
      ),
      introduces: true,
    },
    paragraph(
      links.map((link, at) => [at > 0 && '\n', '→ ', linkInWords(link)]),
      'detail',
    ),
  ];
}

export function pathwaySets(sets: PathwaySet[]): Block[] {
  return sets.flatMap(({ title, statement, origin, pathways }) => [
    heading('heading2', title),
    introduction([statement, origin && bold(` ${origin}`), pathways.length === 0 && ' No pathway is left.']),
    ...pathways.flatMap(pathwayBlocks),
  ]);
}
