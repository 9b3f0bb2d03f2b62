import '../shared/styles/tokens.css';
import '../shared/styles/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createApiClient } from '../shared/api/client';
import { Loading } from '../shared/shop/LoadState';
import { App } from './app/App';
import { preload } from './app/preload';
import { preloadFont } from './app/preloadFont';
import { watchInstallability } from './install/installState';
import { returnToKiosk, splitKioskPath } from './kiosk/kioskPath';
import { reloadOnStaleCode } from './pwa/staleCode';

returnToKiosk();

const client = createApiClient();
const root = createRoot(document.getElementById('root')!);
const { isKiosk, path } = splitKioskPath(window.location.pathname);

watchInstallability();
reloadOnStaleCode();

root.render(<Loading />);
void Promise.all([preload(client, path), preloadFont()]).then(() =>
  root.render(
    <StrictMode>
      <App client={client} isKiosk={isKiosk} />
    </StrictMode>,
  ),
);
