import { useEffect } from 'react';

const ignore = () => undefined;

/** Keeps the display awake, and goes full screen on a click or the remote's OK. */
export function useUnattended() {
  useEffect(() => {
    const stayAwake = () => void navigator.wakeLock?.request('screen').catch(ignore);
    const fillScreen = () => void document.documentElement.requestFullscreen?.().catch(ignore);
    const onKey = ({ key }: KeyboardEvent) => key === 'Enter' && fillScreen();

    stayAwake();
    document.addEventListener('visibilitychange', stayAwake);
    document.addEventListener('click', fillScreen);
    document.addEventListener('keydown', onKey);
    return () => {
      document.removeEventListener('visibilitychange', stayAwake);
      document.removeEventListener('click', fillScreen);
      document.removeEventListener('keydown', onKey);
    };
  }, []);
}
