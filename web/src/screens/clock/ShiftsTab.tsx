import { useQuery } from '@apollo/client/react';
import { Text } from '@mantine/core';
import { mondayOf, weekNumberOf } from '../../shared/format/calendar';
import { addDays } from '../../shared/format/time';
import { formatHours, formatShortDay, formatSpan } from '../../staff/worktime/format';
import { ClockShiftsDocument, type ClockShiftsQuery } from './clock.generated';
import { Entries, Entry, Panel, Pending, type TabProps } from './parts';

export function ShiftsTab({ access, clock }: TabProps) {
  // Last night's shift may still be running.
  const query = useQuery(ClockShiftsDocument, {
    variables: { ...access, from: addDays(clock.today, -1) },
    fetchPolicy: 'cache-and-network',
  });
  if (!query.data) return <Pending query={query} failure="Planung konnte nicht geladen werden." />;

  const shifts = query.data.shifts.filter(
    ({ day, endsAt }) => day >= clock.today || Date.parse(endsAt) > Date.parse(clock.now),
  );
  const mondays = [...new Set(shifts.map(({ day }) => mondayOf(day)))];
  if (mondays.length === 0) {
    return (
      <Panel title="Keine Schichten geplant">
        <Text c="dimmed">Sobald Sie eingeteilt sind, sehen Sie hier Ihren Dienstplan.</Text>
      </Panel>
    );
  }
  return mondays.map((monday) => (
    <Panel key={monday} title={weekName(monday, clock.today)}>
      <Entries>
        {shifts
          .filter(({ day }) => mondayOf(day) === monday)
          .map((shift) => (
            <ShiftEntry key={shift.id} shift={shift} today={clock.today} />
          ))}
      </Entries>
    </Panel>
  ));
}

function weekName(monday: string, today: string): string {
  if (monday === mondayOf(today)) return 'Diese Woche';
  if (monday === addDays(mondayOf(today), 7)) return 'Nächste Woche';
  return `Kalenderwoche ${weekNumberOf(monday)}`;
}

interface ShiftEntryProps {
  shift: ClockShiftsQuery['shifts'][number];
  today: string;
}

export function ShiftEntry({ shift, today }: ShiftEntryProps) {
  return (
    <Entry
      title={shift.day === today ? 'Heute' : formatShortDay(shift.day)}
      aside={<strong>{formatSpan(shift.startsAt, shift.endsAt, shift.timeZone)}</strong>}
      details={[
        shift.branch.name,
        shift.department?.name,
        `${formatHours(shift.plannedSeconds)} Std.`,
        shift.breakMinutes > 0 && `${shift.breakMinutes} Min. Pause`,
      ]}
    >
      {shift.comment && <Text>{shift.comment}</Text>}
    </Entry>
  );
}
