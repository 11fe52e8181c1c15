import type { RunView } from '@shared/run/view';
import { type ReactNode, useState } from 'react';
import { CheckTab, weightyChecks } from '../pathways/CheckTab';
import { PaperTab } from '../quarter/PaperTab';
import { RunLoss } from '../register/RunLoss';
import { RunSource } from '../source/RunSource';
import { useQuery } from '../state/query';
import { Loaded, Problem } from '../ui/Status';
import { Tabs } from '../ui/Tabs';
import { RunContext, type Selection, type SourceTarget, type TabName } from './context';
import { DeleteRun } from './DeleteRun';
import { DimensionPanel } from './map/DimensionPanel';
import { MapTab } from './map/MapTab';
import { BlindGate } from './review/BlindGate';
import { ReviewTab } from './review/ReviewTab';
import { RunHeader } from './RunHeader';
import { ArithmeticTab } from './tabs/ArithmeticTab';
import { ChallengesTab } from './tabs/ChallengesTab';
import { EvidenceTab } from './tabs/EvidenceTab';
import { FindingsTab } from './tabs/FindingsTab';
import { MatrixTab } from './tabs/MatrixTab';
import { OutcomesTab } from './tabs/OutcomesTab';
import { RecordTab } from './tabs/RecordTab';
import { SensitivityTab } from './tabs/SensitivityTab';
import { WhatIfTab } from '../what-if/WhatIfTab';
import type { Setting } from '@shared/pathways/changes';

const TABS: Record<TabName, { Body: () => ReactNode; tally?: (run: RunView) => number }> = {
  Map: { Body: MapTab },
  Check: { Body: CheckTab, tally: (run) => weightyChecks(run).length },
  'What if': { Body: WhatIfTab },
  Matrix: { Body: MatrixTab },
  Arithmetic: { Body: ArithmeticTab },
  Challenges: { Body: ChallengesTab, tally: (run) => run.map.flatMap((row) => row.challenges).length },
  'Blind spots': { Body: FindingsTab, tally: (run) => run.findings.length },
  Sensitivity: { Body: SensitivityTab },
  Evidence: { Body: EvidenceTab },
  Suppliers: { Body: RunLoss },
  Review: {
    Body: ReviewTab,
    tally: (run) => [...run.annotations, ...run.conclusions].filter((note) => !note.withdrawn).length,
  },
  Paper: { Body: PaperTab },
  Outcomes: { Body: OutcomesTab },
  Record: { Body: RecordTab },
};

interface Props {
  id: string;
  dimension: string | undefined;
  firstTab: TabName | undefined;
}

export function RunScreen({ id, dimension, firstTab = 'Map' }: Props): ReactNode {
  const [revision, setRevision] = useState<string>();
  const [tab, showTab] = useState(firstTab);
  const [selection, select] = useState<Selection | null>(dimension ? { dimension } : null);
  const [source, showSource] = useState<SourceTarget | null>(null);
  const [checking, setChecking] = useState<string | null>(null);
  const [whatIf, tryWhatIf] = useState<Setting[]>([]);
  const check = (link: string | null): void => {
    setChecking(link);
    if (link === null) return;
    showTab('Check');
    select(null);
  };
  const query = useQuery('runs.get', { run: id, revision });
  const imported = useQuery('runs.list', {}).data?.find((summary) => summary.id === id)?.imported ?? true;
  const { Body } = TABS[tab];

  const screen = (run: RunView): ReactNode => {
    const row = run.map.find((each) => each.dimension === selection?.dimension);
    const canContinue =
      !imported && run.status !== 'running' && revision === undefined && run.scored_by !== 'earlier steps';
    const tabs = Object.entries(TABS)
      .filter(
        ([name]) =>
          (name !== 'Suppliers' || run.loss) && (!['Check', 'What if'].includes(name) || run.scored_by === 'pathways'),
      )
      .map(([name, { tally }]) => ({ name: name as TabName, tally: tally?.(run) }));
    return (
      <RunContext
        value={{
          run,
          canContinue,
          isLatest: revision === undefined,
          checking,
          check,
          whatIf,
          tryWhatIf,
          selection,
          select,
          showTab,
          showSource,
        }}
      >
        <BlindGate id={id} isWatched={!imported && run.status === 'running'}>
          <div className="split">
            <div className="page run">
              <RunHeader onRevision={setRevision} />
              <Tabs tabs={tabs} current={tab} onChange={showTab}>
                <Body />
              </Tabs>
            </div>
            {row && <DimensionPanel key={row.dimension} row={row} />}
          </div>
          {source && <RunSource target={source} onClose={() => showSource(null)} />}
        </BlindGate>
      </RunContext>
    );
  };
  if (query.error)
    return (
      <div className="page">
        <Problem>{query.error}</Problem>
        <div className="row">
          <DeleteRun id={id} />
        </div>
      </div>
    );
  return <Loaded query={query}>{screen}</Loaded>;
}
