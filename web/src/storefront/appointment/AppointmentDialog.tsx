import { useQuery } from '@apollo/client/react';
import { useState } from 'react';
import { refetchQuietly, type Refetchable } from '../../shared/api/refetch';
import type { AppointmentInput } from '../../shared/api/schema.generated';
import { dayInZone, formatDay, formatEndTime, formatTime } from '../../shared/format/time';
import { Button } from '../../shared/ui/Button';
import { Dialog } from '../../shared/ui/Dialog';
import { Notice } from '../../shared/ui/Notice';
import { Skeleton } from '../../shared/ui/Skeleton';
import { AppointmentDaysDocument, AppointmentSlotsDocument } from './appointment.generated';
import { MonthCalendar } from './MonthCalendar';
import { SlotPicker } from './SlotPicker';

interface AppointmentDialogProps {
  input: AppointmentInput;
  timeZone: string;
  value: string | null;
  /** Gets null for "as soon as possible". */
  onSave: (appointment: string | null) => void;
  onClose: () => void;
}

/** Asks for a day, then for a time on it, both in the branch's zone. */
export function AppointmentDialog(props: AppointmentDialogProps) {
  const [day, setDay] = useState(props.value ? dayInZone(props.value, props.timeZone) : undefined);
  const [isDayChosen, setIsDayChosen] = useState(false);

  if (day && isDayChosen) {
    return <TimeDialog {...props} day={day} onBack={() => setIsDayChosen(false)} />;
  }
  return (
    <DayDialog
      {...props}
      initialDay={day}
      onNext={(chosen) => {
        setDay(chosen);
        setIsDayChosen(true);
      }}
    />
  );
}

function DayDialog(
  props: AppointmentDialogProps & { initialDay?: string; onNext: (day: string) => void },
) {
  const { input, timeZone, initialDay, onNext, onSave, onClose } = props;
  const query = useQuery(AppointmentDaysDocument, {
    variables: { input },
    fetchPolicy: 'no-cache',
  });
  const [wish, setWish] = useState(initialDay);
  const days = query.data?.appointmentDays;
  const day = days?.find((candidate) => candidate === wish) ?? days?.[0];

  const footer = (
    <>
      <Button variant="ghost" onClick={() => onSave(null)}>
        Auswahl aufheben
      </Button>
      <Button disabled={!day} onClick={() => day && onNext(day)}>
        Speichern
      </Button>
    </>
  );
  return (
    <Dialog title="Tag wählen" size="sm" footer={footer} onClose={onClose}>
      {!days && <Pending query={query} />}
      {days && !day && (
        <Notice tone="warning">Für diese Bestellung sind derzeit keine Termine verfügbar.</Notice>
      )}
      {day && (
        <MonthCalendar
          today={dayInZone(new Date(), timeZone)}
          availableDays={days}
          value={day}
          onChange={setWish}
        />
      )}
    </Dialog>
  );
}

function TimeDialog(props: AppointmentDialogProps & { day: string; onBack: () => void }) {
  const { input, timeZone, value, day, onBack, onSave, onClose } = props;
  const query = useQuery(AppointmentSlotsDocument, {
    variables: { input, date: day },
    fetchPolicy: 'no-cache',
  });
  const [wish, setWish] = useState(value);
  const { slots, windows = [] } = query.data?.appointmentSlots ?? {};
  const time = (instant: string) => formatTime(instant, timeZone);
  const spans = windows.map(({ from, to }) => `${time(from)}–${formatEndTime(to, timeZone)} Uhr`);
  // When the clocks go back, a time of day comes twice.
  const matches = slots?.filter((candidate) => wish && time(candidate) === time(wish));
  const slot = matches?.find((candidate) => candidate === wish) ?? matches?.[0] ?? slots?.[0];

  const footer = (
    <>
      <Button variant="ghost" onClick={onBack}>
        Anderer Tag
      </Button>
      <Button disabled={!slot} onClick={() => slot && onSave(slot)}>
        Speichern
      </Button>
    </>
  );
  return (
    <Dialog title="Uhrzeit wählen" size="sm" footer={footer} onClose={onClose}>
      <p aria-live="polite">
        <strong>
          {formatDay(day, { dateStyle: 'full' })}
          {slot && `, ${time(slot)} Uhr`}
        </strong>
      </p>
      {!slots && <Pending query={query} />}
      {slots && !slot && (
        <Notice tone="warning">Zum ausgewählten Tag sind keine Termine verfügbar.</Notice>
      )}
      {slots && slot && (
        <>
          <p>Verfügbar: {spans.join(', ')}</p>
          <SlotPicker slots={slots} timeZone={timeZone} value={slot} onChange={setWish} />
        </>
      )}
    </Dialog>
  );
}

function Pending({ query }: { query: Refetchable }) {
  if (!query.error) return <Skeleton height="19rem" />;
  const retry = (
    <Button size="sm" onClick={() => void refetchQuietly(query)}>
      Erneut versuchen
    </Button>
  );
  return (
    <Notice tone="error" action={retry}>
      Termine konnten nicht geladen werden.
    </Notice>
  );
}
