import { localStore } from '../../shared/storage/storage';

const KEY = 'signage.clock';

interface Reading {
  serverTime: number;
  /** What the TV's own clock said at that moment. */
  ownTime: number;
}

/** After a reload only the TV's clock knows how long it was off, and a power cut may reset that. */
function lastKnownTime(): number {
  const reading = localStore.read(KEY) as Reading | undefined;
  if (!reading) return Date.now();
  return reading.serverTime + Math.max(Date.now() - reading.ownTime, 0);
}

// While the page runs it counts by a timer that nobody can set.
let origin = lastKnownTime() - performance.now();

/** The server's time in milliseconds, whatever the TV's clock says. */
export function serverNow(): number {
  return origin + performance.now();
}

/** Takes the server's time, unless the difference is no more than a slow answer would make. */
export function syncTime(instant: string, tolerance: number) {
  const serverTime = Date.parse(instant);
  if (Math.abs(serverTime - serverNow()) > tolerance) origin = serverTime - performance.now();
  localStore.write(KEY, { serverTime: serverNow(), ownTime: Date.now() } satisfies Reading);
}
