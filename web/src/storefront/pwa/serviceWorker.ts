import { makeVar } from '@apollo/client';
import { useEffect } from 'react';

const FIRST_CHECK_MS = 2_500;
const CHECK_INTERVAL_MS = 30 * 60_000;

/** Whether a new version is downloaded and waits for a restart. */
export const isUpdateReady = makeVar(false);

const ignore = () => undefined;

async function register(signal: AbortSignal) {
  const { Workbox } = await import('workbox-window');
  if (signal.aborted) return;
  const workbox = new Workbox('/sw.js', { scope: '/' });
  workbox.addEventListener('waiting', () => isUpdateReady(true));
  await workbox.register();

  const check = () => void (signal.aborted || workbox.update().catch(ignore));
  setTimeout(check, FIRST_CHECK_MS);
  const interval = setInterval(check, CHECK_INTERVAL_MS);
  signal.addEventListener('abort', () => clearInterval(interval));
}

/** Leaves other scopes alone: the back office may have a worker of its own. */
async function unregister() {
  const registration = await navigator.serviceWorker.getRegistration('/');
  if (!registration) return;
  await registration.unregister();
  isUpdateReady(false);
  const names = (await caches.keys()).filter((name) => name.endsWith(registration.scope));
  await Promise.all(names.map((name) => caches.delete(name)));
}

/** Keeps the service worker registered and up to date, or removes it. The shop works without. */
export function useServiceWorker(isEnabled: boolean) {
  useEffect(() => {
    if (!('serviceWorker' in navigator)) return;
    const stopped = new AbortController();
    (isEnabled ? register(stopped.signal) : unregister()).catch(ignore);
    return () => stopped.abort();
  }, [isEnabled]);
}

/** Switches to the waiting version. */
export async function restartApp() {
  const reload = () => window.location.reload();
  const waiting = (await navigator.serviceWorker.getRegistration('/'))?.waiting;
  // Another tab may have switched already.
  if (!waiting) return reload();
  waiting.addEventListener('statechange', () => waiting.state === 'activated' && reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}
