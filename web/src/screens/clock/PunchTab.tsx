import { useApolloClient, useQuery } from '@apollo/client/react';
import { Button, SimpleGrid } from '@mantine/core';
import { IconCoffee, IconPlayerPlay, IconPlayerStop } from '@tabler/icons-react';
import { useState } from 'react';
import type { TimeClockStartInput } from '../../shared/api/schema.generated';
import { addDays } from '../../shared/format/time';
import { Notice } from '../../shared/ui/Notice';
import { formatHours, formatSpan } from '../../staff/worktime/format';
import { BookingFields } from './BookingFields';
import {
  ClockEndDocument,
  ClockPauseDocument,
  ClockResumeDocument,
  ClockShiftsDocument,
  ClockStartDocument,
  type ClockActivityFragment,
} from './clock.generated';
import { Dial } from './Dial';
import { Entries, Panel, type TabProps } from './parts';
import { ShiftEntry } from './ShiftsTab';
import { useAction } from './useAction';

const failures = {
  start: 'Aktivität konnte nicht gestartet werden.',
  pause: 'Aktivität konnte nicht pausiert werden.',
  resume: 'Aktivität konnte nicht fortgesetzt werden.',
  end: 'Aktivität konnte nicht beendet werden.',
};

export function PunchTab({ access, clock, reload }: TabProps) {
  const client = useApolloClient();
  const { run, pending, error } = useAction(reload);
  const [input, setInput] = useState<TimeClockStartInput>({ comment: '' });
  const [ended, setEnded] = useState<ClockActivityFragment | null>();
  const activity = clock.workingActivity;

  const steps = {
    start: () => client.mutate({ mutation: ClockStartDocument, variables: { ...access, input } }),
    pause: () => client.mutate({ mutation: ClockPauseDocument, variables: access }),
    resume: () => client.mutate({ mutation: ClockResumeDocument, variables: access }),
    async end() {
      const answer = await client.mutate({ mutation: ClockEndDocument, variables: access });
      setEnded(answer.data?.result.activity);
      return answer;
    },
  };
  const button = (step: keyof typeof steps) => ({
    size: 'xl',
    px: 'sm',
    loading: pending === step,
    disabled: pending !== undefined && pending !== step,
    onClick: () => void run(step, failures[step], steps[step]),
  });

  return (
    <>
      <Panel>
        <Dial activity={activity} serverNow={clock.now} today={clock.today} />
        {error && <Notice tone="error">{error}</Notice>}
        {activity?.looksForgotten && (
          <Notice tone="warning" title="Ausstempeln vergessen?">
            Stempeln Sie jetzt aus und sagen Sie Ihrer Leitung, wann Sie gegangen sind.
          </Notice>
        )}
        {activity ? (
          <SimpleGrid cols={2} spacing="sm">
            {activity.pausedAt ? (
              <Button leftSection={<IconPlayerPlay />} {...button('resume')}>
                Weiter
              </Button>
            ) : (
              <Button variant="default" leftSection={<IconCoffee />} {...button('pause')}>
                Pause
              </Button>
            )}
            <Button color="red" leftSection={<IconPlayerStop />} {...button('end')}>
              Gehen
            </Button>
          </SimpleGrid>
        ) : (
          <>
            {ended && (
              <Notice tone="success" role="status">
                Erfasst: {formatSpan(ended.startedAt, ended.endedAt, ended.timeZone)} Uhr,{' '}
                {formatHours(ended.workedSeconds)} Std. gearbeitet.
              </Notice>
            )}
            <Button leftSection={<IconPlayerPlay />} {...button('start')}>
              Kommen
            </Button>
            <BookingFields clock={clock} value={input} onChange={setInput} />
          </>
        )}
      </Panel>
      <NextShift access={access} clock={clock} />
    </>
  );
}

function NextShift({ access, clock }: Omit<TabProps, 'reload'>) {
  const { data } = useQuery(ClockShiftsDocument, {
    variables: { ...access, from: addDays(clock.today, -1) },
    fetchPolicy: 'cache-and-network',
  });
  const now = Date.parse(clock.now);
  const shift = data?.shifts.find(({ endsAt }) => Date.parse(endsAt) > now);
  if (!shift) return null;
  return (
    <Panel title={Date.parse(shift.startsAt) > now ? 'Nächste Schicht' : 'Aktuelle Schicht'}>
      <Entries>{[<ShiftEntry key={shift.id} shift={shift} today={clock.today} />]}</Entries>
    </Panel>
  );
}
