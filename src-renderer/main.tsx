import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { known } from '@shared/errors';
import { App } from './shell/App';
import { listenToMain } from './shell/notices';
import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import './styles/run.css';
import './styles/source.css';

listenToMain();
createRoot(known(document.getElementById('root'), 'the root element')).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
