import { makeVar } from '@apollo/client';
import { useReactiveVar } from '@apollo/client/react';
import { useEffect, useState } from 'react';

export const MINUTE_MS = 60_000;
const TICK_MS = 5_000;

/** How far the server's clock is ahead of this device's, which may be set to anything. */
const offset = makeVar(0);

export function learnServerTime(now: string) {
  offset(Date.parse(now) - Date.now());
}

export function serverNow(): number {
  return Date.now() + offset();
}

/** The server's time, kept ticking. */
export function useServerNow(): number {
  useReactiveVar(offset);
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return serverNow();
}
