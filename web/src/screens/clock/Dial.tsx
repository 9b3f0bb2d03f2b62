import { Text } from '@mantine/core';
import { useEffect, useState } from 'react';
import { formatDay, formatTime } from '../../shared/format/time';
import { formatHours, formatShortDay } from '../../staff/worktime/format';
import type { ClockActivityFragment } from './clock.generated';
import styles from './Clock.module.css';

interface DialProps {
  activity?: ClockActivityFragment | null;
  serverNow: string;
  today: string;
}

/** Ticks on from the server's time, since a phone's own may be wrong. */
function useNow(serverNow: string): number {
  const [tick, setTick] = useState({ serverNow, elapsed: 0 });
  useEffect(() => {
    const received = Date.now();
    const timer = setInterval(() => setTick({ serverNow, elapsed: Date.now() - received }), 1000);
    return () => clearInterval(timer);
  }, [serverNow]);
  return Date.parse(serverNow) + (tick.serverNow === serverNow ? tick.elapsed : 0);
}

const secondsBetween = (from: string, to: string | number) =>
  Math.max(0, Math.floor((new Date(to).getTime() - Date.parse(from)) / 1000));

/** Whether somebody is at work, and for how long. */
export function Dial({ activity, serverNow, today }: DialProps) {
  const now = useNow(serverNow);
  if (!activity) {
    return (
      <div className={styles.dial} data-state="out">
        <p role="status">Ausgestempelt</p>
        <strong>{formatDay(today, { weekday: 'long' })}</strong>
        <Text c="dimmed">{formatDay(today, { dateStyle: 'long' })}</Text>
      </div>
    );
  }

  const { startedAt, pausedAt, breaks, timeZone } = activity;
  const rested = breaks.reduce((sum, { from, to }) => sum + secondsBetween(from, to), 0);
  const worked = Math.max(0, secondsBetween(startedAt, pausedAt ?? now) - rested);
  const shown = pausedAt ? secondsBetween(pausedAt, now) : worked;
  const day = activity.day === today ? '' : `${formatShortDay(activity.day)} `;
  const details = [
    `Seit ${day}${formatTime(startedAt, timeZone)} Uhr`,
    pausedAt && `${formatHours(worked)} Std. gearbeitet`,
    !pausedAt && rested >= 60 && `${Math.floor(rested / 60)} Min. Pause`,
  ];
  const booking = [activity.branch, activity.project, activity.task].map((record) => record?.name);
  return (
    <div className={styles.dial} data-state={pausedAt ? 'paused' : 'in'}>
      <p role="status">{pausedAt ? 'In der Pause' : 'Eingestempelt'}</p>
      <strong role="timer">
        {formatHours(shown)}
        <small>:{String(shown % 60).padStart(2, '0')}</small>
      </strong>
      <Text c="dimmed">{details.filter(Boolean).join(' · ')}</Text>
      <Text c="dimmed">{booking.filter(Boolean).join(' · ')}</Text>
    </div>
  );
}
