import type { HoursEntryInput } from '../../shared/api/schema.generated';
import type { SignageStreamFormFragment } from './streams.generated';

export interface Entry {
  segmentId: string;
  duration: number | null;
  schedule: HoursEntryInput[];
}

export interface StreamValues {
  name: string;
  /** Stored entries have no ids, yet a row must keep its focus when it moves. */
  entries: (Entry & { key: string })[];
}

export const blank: StreamValues = { name: '', entries: [] };

export function toEntries({ entries }: SignageStreamFormFragment): Entry[] {
  return entries.map(({ segmentId, duration, schedule }) => ({
    segmentId,
    duration,
    schedule: schedule.map(({ __typename, ...hours }) => hours),
  }));
}

export function toValues(stream: SignageStreamFormFragment): StreamValues {
  const entries = toEntries(stream).map((entry, index) => ({ ...entry, key: String(index) }));
  return { name: stream.name, entries };
}

export function toInput({ name, entries }: StreamValues) {
  return { name, entries: entries.map(({ key, ...entry }): Entry => entry) };
}
