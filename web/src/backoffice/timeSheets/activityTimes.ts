import { instantAt } from '../../shared/format/instantAt';
import { addDays, formatTime } from '../../shared/format/time';
import { endAt, keepStored } from '../team/wallTime';
import type { WorkingTimesFragment } from './timeSheets.generated';

type Stored = Pick<WorkingTimesFragment, 'startedAt' | 'endedAt'> & {
  breaks: { from: string; to: string }[];
};

/** An activity's times of day, as they are typed. The end is empty while it runs. */
export interface TypedTimes {
  startedAt: string;
  endedAt: string;
  breaks: { from: string; to: string }[];
}

export function toTyped(stored: Stored | undefined, timeZone: string): TypedTimes {
  const time = (instant?: string | null) => (instant ? formatTime(instant, timeZone) : '');
  return {
    startedAt: time(stored?.startedAt),
    endedAt: time(stored?.endedAt),
    breaks: stored?.breaks.map(({ from, to }) => ({ from: time(from), to: time(to) })) ?? [],
  };
}

/** Reads times from the start onwards, so that one before the start lies in the next day. */
export function toInstants(day: string, typed: TypedTimes, timeZone: string, stored?: Stored) {
  const read = (time: string) =>
    instantAt(time < typed.startedAt ? addDays(day, 1) : day, time, timeZone);
  const isSame = (time: string, instant?: string | null) =>
    Boolean(instant) && formatTime(instant ?? '', timeZone) === time;
  const keep = (time: string, instant?: string | null) =>
    keepStored(read(time), instant, isSame(time, instant));

  // An end at the start's time means a whole day, unless it was clocked within that minute.
  const end = () => {
    const kept = keep(typed.endedAt, stored?.endedAt);
    return kept === stored?.endedAt ? kept : endAt(day, typed.startedAt, typed.endedAt, timeZone);
  };
  return {
    startedAt: keep(typed.startedAt, stored?.startedAt),
    endedAt: typed.endedAt ? end() : null,
    breaks: typed.breaks.map(({ from, to }, index) => ({
      from: keep(from, stored?.breaks[index]?.from),
      to: keep(to, stored?.breaks[index]?.to),
    })),
  };
}
