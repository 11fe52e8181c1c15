import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { required } from '@shared/errors';
import { App } from './shell/App';
import { listenToMain } from './shell/notices';
import { Unlock } from './shell/Unlock';
import './styles/base.css';
import './styles/controls.css';
import './styles/case.css';
import './styles/layout.css';
import './styles/pathways.css';
import './styles/portfolio.css';
import './styles/quarter.css';
import './styles/register.css';
import './styles/run.css';
import './styles/source.css';
import { ignoreSecondClicks } from './shell/double-click';

ignoreSecondClicks();
const isLocked = location.search === '?locked';
if (!isLocked) listenToMain();
createRoot(required(document.getElementById('root'), 'the root element')).render(
  <StrictMode>{isLocked ? <Unlock /> : <App />}</StrictMode>,
);
