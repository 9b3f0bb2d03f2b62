import { useEffect } from 'react';

/**
 * Keeps the display on. Browsers allow that over HTTPS only and forget it when the tab is hidden,
 * and some refuse until the page has been touched.
 */
export function useWakeLock() {
  useEffect(() => {
    if (!('wakeLock' in navigator)) return;
    let lock = Promise.resolve<WakeLockSentinel | undefined>(undefined);
    function acquire() {
      if (document.hidden) return;
      lock = lock
        .then((held) => (held && !held.released ? held : navigator.wakeLock.request('screen')))
        // A device that saves power refuses, and the board works without.
        .catch(() => undefined);
    }
    const watching = new AbortController();
    acquire();
    document.addEventListener('visibilitychange', acquire, { signal: watching.signal });
    document.addEventListener('click', acquire, { signal: watching.signal });
    return () => {
      watching.abort();
      void lock.then((held) => held?.release());
    };
  }, []);
}
