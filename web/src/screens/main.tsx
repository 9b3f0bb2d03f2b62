import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

/** Each screen is opened by a link of its own, and loads only its own code. */
function loadScreen(path: string) {
  if (path.startsWith('/signage')) return import('./signage/Screen');
  if (path.startsWith('/screen/clock')) return import('./clock/Screen');
  if (path.startsWith('/screen/explorer')) return import('./explorer/Screen');
  return import('./desk/Screen');
}

void loadScreen(window.location.pathname).then(({ Screen }) => {
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <Screen />
    </StrictMode>,
  );
});
