import { type ReactNode, useEffect } from 'react';
import { AgentsScreen } from '../agents/AgentsScreen';
import { CalibrationScreen } from '../calibration/CalibrationScreen';
import { CasesScreen } from '../cases/CasesScreen';
import { RegisterScreen } from '../register/RegisterScreen';
import { CompareScreen } from '../runs/CompareScreen';
import { ImportDialog } from '../runs/ImportDialog';
import { RunList } from '../runs/RunList';
import { RunScreen } from '../runs/RunScreen';
import { SettingsScreen } from '../settings/SettingsScreen';
import { type Place, go, useNavigation } from '../state/navigation';
import { useQuery } from '../state/query';
import { dismiss, toast, useToasts } from '../state/toasts';
import { Sidebar } from './Sidebar';
import { EncryptionSetup } from '../settings/Encryption';
import { PortfolioList } from '../portfolio/PortfolioList';
import { PortfolioScreen } from '../portfolio/PortfolioScreen';

function Screen({ place }: { place: Place }): ReactNode {
  switch (place.screen) {
    case 'cases':
      if (place.entity && place.register)
        return <RegisterScreen key={place.register} entityId={place.entity} hash={place.register} />;
      return <CasesScreen entityId={place.entity} caseId={place.case} />;
    case 'runs':
      if (place.compare) return <CompareScreen pair={place.compare} />;
      return place.run ? (
        <RunScreen key={place.run} id={place.run} dimension={place.dimension} firstTab={place.tab} />
      ) : (
        <RunList />
      );
    case 'portfolios':
      return place.portfolio ? <PortfolioScreen key={place.portfolio} id={place.portfolio} /> : <PortfolioList />;
    case 'calibration':
      return <CalibrationScreen />;
    case 'agents':
      return <AgentsScreen />;
    case 'settings':
      return <SettingsScreen />;
  }
}

function DamageNotice(): ReactNode {
  const status = useQuery('data.status', {}).data;
  const recovered = status?.recovered.join(' ');
  useEffect(() => {
    if (recovered) toast(recovered, 'problem');
  }, [recovered]);
  const damaged = status?.damaged;
  if (!damaged) return null;
  return (
    <p className="notice problem banner" role="alert">
      The database was damaged. It is set aside, untouched, in {damaged}, and the app started with an empty one.{' '}
      <button className="link" onClick={() => go({ screen: 'settings' })}>
        Restore a back-up in Settings
      </button>
    </p>
  );
}

function Toasts(): ReactNode {
  const { toasts } = useToasts();
  return (
    <div className="toasts" aria-live="polite">
      {toasts.map((each) => (
        <p key={each.message} className={`notice ${each.tone}`}>
          {each.message}{' '}
          {each.run && (
            <button
              className="link"
              onClick={() => {
                dismiss(each);
                go({ screen: 'runs', run: each.run });
              }}
            >
              Open it
            </button>
          )}{' '}
          <button className="link" onClick={() => dismiss(each)}>
            Dismiss
          </button>
        </p>
      ))}
    </div>
  );
}

export function App(): ReactNode {
  const {
    place,
    runFiles: [runFile],
  } = useNavigation();
  return (
    <>
      <Sidebar place={place} />
      <main>
        <DamageNotice />
        <Screen place={place} />
        <Toasts />
      </main>
      <EncryptionSetup>{runFile && <ImportDialog key={runFile} file={runFile} />}</EncryptionSetup>
    </>
  );
}
