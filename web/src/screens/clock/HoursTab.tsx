import { useQuery } from '@apollo/client/react';
import { useState } from 'react';
import { daysOfMonth, monthOf } from '../../shared/format/calendar';
import { HoursFigures } from '../../staff/worktime/Figures';
import { formatHours, formatShortDay, formatSpan } from '../../staff/worktime/format';
import { MonthStepper } from '../../staff/worktime/Stepper';
import { ClockMonthDocument } from './clock.generated';
import { Entries, Entry, Panel, Pending, type TabProps } from './parts';

export function HoursTab({ access, clock }: TabProps) {
  const [month, setMonth] = useState(monthOf(clock.today));
  const query = useQuery(ClockMonthDocument, {
    variables: { ...access, month, ...daysOfMonth(month) },
    fetchPolicy: 'cache-and-network',
  });
  const { data } = query;
  return (
    <>
      <MonthStepper month={month} onChange={setMonth} />
      {!data && <Pending query={query} failure="Aktivitäten konnten nicht geladen werden." />}
      {data && (
        <>
          <Panel>
            <HoursFigures
              total={data.hours.total}
              targetSeconds={data.hours.targetSeconds}
              isRunning={month >= monthOf(clock.today)}
            />
          </Panel>
          <Panel title="Arbeitszeiten">
            <Entries empty="In diesem Monat ist nichts erfasst.">
              {data.activities.toReversed().map((activity) => (
                <Entry
                  key={activity.id}
                  title={formatShortDay(activity.day)}
                  aside={<strong>{formatHours(activity.workedSeconds)}</strong>}
                  details={[
                    formatSpan(activity.startedAt, activity.endedAt, activity.timeZone),
                    ...activity.breaks.map(
                      ({ from, to }) => `Pause ${formatSpan(from, to, activity.timeZone)}`,
                    ),
                    activity.task?.name ?? activity.project?.name,
                  ]}
                />
              ))}
            </Entries>
          </Panel>
        </>
      )}
    </>
  );
}
