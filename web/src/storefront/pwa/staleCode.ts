import { sessionStore } from '../../shared/storage/storage';

const KEY = 'stale-code-reload';
const QUIET_PERIOD_MS = 60_000;

/**
 * A new version takes the old one's files off the server, so a tab from before it fails to load
 * its next page. One reload fetches the new version; the cart is in the session and survives.
 */
export function reloadOnStaleCode() {
  window.addEventListener('vite:preloadError', () => {
    const lastReload = Number(sessionStore.read(KEY) ?? 0);
    if (!navigator.onLine || Date.now() - lastReload < QUIET_PERIOD_MS) return;
    if (sessionStore.write(KEY, Date.now())) window.location.reload();
  });
}
