import { useEffect } from 'react';

/** Keeps the display on. Browsers allow that over HTTPS only, and forget it when the tab is hidden. */
export function useWakeLock() {
  useEffect(() => {
    if (!('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = () => void lock?.then((held) => held?.release());
    function acquire() {
      if (document.hidden) return;
      release();
      // A device that saves power refuses, and the board works without.
      lock = navigator.wakeLock.request('screen').catch(() => undefined);
    }
    acquire();
    document.addEventListener('visibilitychange', acquire);
    return () => {
      document.removeEventListener('visibilitychange', acquire);
      release();
    };
  }, []);
}
