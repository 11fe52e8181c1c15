import { AREAS } from '@shared/compare/difference';
import type { Previous } from '@shared/quarter/previous';
import { byVariety } from '@shared/quarter/wording';
import { compareRuns } from '@shared/run/compare';
import type { RunRecord } from '@shared/run/entries';
import { viewRun } from '@shared/run/view';
import { comparedOf, registerChanges } from '../score';
import type { Db } from '../store/database';
import type { LoadedDocument } from '../store/documents';
import type { Lineage } from '../store/quarters';
import { flagChanges } from '@shared/screen/of-run';

const MOST_REGISTER_CHANGES = 50;

/** What a new run, which has no entries yet, keeps of the one before it. It keeps no word of that run's documents or brief. */
export async function freezePrevious(
  db: Db,
  record: RunRecord,
  { run: id, kept, indicators }: Lineage,
  unstored: LoadedDocument[],
  signal: AbortSignal,
): Promise<Previous> {
  const earlier = comparedOf(db, id);
  const later = { ...record, run: viewRun(record, { status: 'running', activities: [] }) };
  const bytesOf = (hash: string): Uint8Array | undefined => unstored.find(({ info }) => info.hash === hash)?.bytes;
  const register = await registerChanges(db, [earlier.run, later.run], signal, bytesOf);
  const { changes, differences } = compareRuns(earlier, later);
  const { created_at, case: assessed, classification, map, actions } = earlier.run;
  const shown = new Set(byVariety(register).slice(0, MOST_REGISTER_CHANGES));
  const more = register.length - MOST_REGISTER_CHANGES;
  return {
    run: id,
    created_at,
    as_of: assessed.entity.as_of ?? null,
    classification,
    changes: {
      headroom: changes.headroom,
      key_figures: changes.key_figures,
      register: [
        ...register.filter((change) => shown.has(change)),
        ...(more > 0 ? [`Further changes to the register: ${more}.`] : []),
      ],
      scenario: differences.flatMap(({ area, subject, text }) =>
        area !== 'scenario' || subject === 'The title'
          ? []
          : subject === 'The brief'
            ? 'The brief was reworded.'
            : text,
      ),
    },
    ...(earlier.inputs?.flags && { flags: flagChanges(earlier.run.flags, later.run.flags) }),
    method_changed: differences.some(({ area, unseen }) => AREAS[area].group === 'method' && !unseen),
    kept_figures: later.run.figures
      .filter((figure) => kept.some((each) => each.id === figure.id && each.value === figure.value))
      .map(({ name }) => name),
    dimensions: map.map((row) => ({
      id: row.dimension,
      statement: row.statement,
      range: row.range,
      open_dispute: row.camps && !row.review.settled ? { name: row.name, crux: row.crux?.text ?? '' } : null,
    })),
    actions: actions
      .filter(({ closed }) => !closed)
      .map(({ id: action, text, owner, due }) => ({ id: action, text, owner, due })),
    indicators,
  };
}
