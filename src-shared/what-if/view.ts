// The saved what-ifs of a run, each scored again on the map as it stands.
import { Refusal, orRefusal } from '../errors';
import { quantityInWords } from '../figures/measure';
import { sentenceCase } from '../format';
import { type Setting, figureUnits, isYesOrNo, quantityFor } from '../pathways/changes';
import { panelOf, scoreSheets } from '../pathways/map';
import { type Grounds, type Moment, groundsOf, namesOf } from '../pathways/of-run';
import { scoresOn } from '../pathways/panel';
import { type Effect, rowStateOf } from '../pathways/to-check';
import { standing } from '../review/standing';
import { entriesOf } from '../run/entries';
import type { RunLog } from '../run/tasks';

export interface WhatIfView {
  id: string;
  name: string;
  author: string;
  at: string;
  on_paper: boolean;
  settings: (Setting & { text: string })[];
  map: Effect[];
}

export function settingInWords({ inputs }: RunLog, grounds: Grounds, { id, value }: Setting): string {
  const name = sentenceCase(namesOf(grounds).get(id) ?? id);
  if (isYesOrNo(value) || value === 'unknown') return `${name} Taken as ${value}.`;
  const links = grounds.pathways.flatMap((pathway) => pathway.links);
  const quantity = orRefusal(() => quantityFor(id, value, figureUnits(inputs.case, links).get(id)));
  return `${name}: ${quantity instanceof Refusal ? value : quantityInWords(quantity)}.`;
}

export function savedWhatIfs(log: RunLog, moment: Moment): WhatIfView[] {
  return standing(entriesOf(log, 'what_if'))
    .filter(({ settings }) => settings.length > 0)
    .map(({ id, name, author, at, on_paper, settings: saved }) => {
      const settings = saved.map(({ link, answer }) => ({ id: link, value: answer }));
      const grounds = groundsOf(log, { ...moment, whatIf: settings });
      const panel = panelOf(scoreSheets(grounds.sheets, grounds.knowledge));
      return {
        id,
        name,
        author,
        at,
        on_paper,
        settings: settings.map((setting) => ({ ...setting, text: settingInWords(log, grounds, setting) })),
        map: log.inputs.case.dimensions.map(({ id: dimension }) => ({
          dimension,
          ...rowStateOf([...scoresOn(panel, dimension).values()]),
        })),
      };
    });
}
