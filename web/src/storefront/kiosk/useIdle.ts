import { useEffect, useEffectEvent, useState } from 'react';

const IDLE_SECONDS = 90;
const WARNING_SECONDS = 15;
const activities = ['pointerdown', 'keydown', 'input', 'wheel', 'touchmove'];

/**
 * Calls `onIdle` once nobody has touched the terminal for a while. Shortly before, `secondsLeft`
 * counts down until `stay` is called.
 */
export function useIdle(onIdle: () => void) {
  const [secondsLeft, setSecondsLeft] = useState<number | null>(null);
  const [round, setRound] = useState(0);
  const fire = useEffectEvent(onIdle);

  useEffect(() => {
    const stopped = new AbortController();
    let lastActivity = Date.now();
    for (const type of activities) {
      const options = { signal: stopped.signal, capture: true, passive: true };
      window.addEventListener(type, () => (lastActivity = Date.now()), options);
    }
    const timer = setInterval(() => {
      const left = IDLE_SECONDS - Math.floor((Date.now() - lastActivity) / 1000);
      setSecondsLeft(left <= WARNING_SECONDS ? left : null);
      if (left <= 0) fire();
    }, 1000);
    return () => {
      stopped.abort();
      clearInterval(timer);
    };
  }, [round]);

  function stay() {
    setSecondsLeft(null);
    setRound(round + 1);
  }

  return { secondsLeft, stay };
}
