import { useEffect, useMemo, useState } from 'react';
import { turnAt, turnsOf } from '../../shared/signage/playlist';
import { TurnView } from '../../shared/signage/TurnView';
import type { Show } from './connection';
import { serverNow } from './serverTime';

/** A time of day may begin or end in the middle of a turn. */
const CHECK_MS = 1000;

export function Player({ show, isPortrait }: { show: Show; isPortrait: boolean }) {
  const turns = useMemo(() => turnsOf(show.slides, isPortrait), [show.slides, isPortrait]);
  const [, tick] = useState(0);
  const current = turnAt(turns, serverNow());
  const wait = Math.min(current?.remaining ?? Infinity, CHECK_MS);
  useEffect(() => {
    const timer = setTimeout(() => tick((count) => count + 1), wait);
    return () => clearTimeout(timer);
  });

  return (
    <TurnView
      turn={current?.turn}
      startedAt={current && performance.now() - current.elapsed}
      branding={show.branding}
      isPortrait={isPortrait}
    />
  );
}
