import type { HoursEntryInput } from '../../../shared/api/schema.generated';
import { SwitchField } from '../fields/ChoiceFields';
import type { Binding } from '../form/field';
import { HoursField } from './HoursField';

interface ScheduleFieldProps {
  field: Binding<HoursEntryInput[]>;
  label?: string;
  description?: string;
}

const lunchtime = {
  type: 'DAILY',
  date: null,
  isClosed: false,
  from: '11:00',
  to: '14:00',
} as const;

const never = { ...lunchtime, isClosed: true, from: '', to: '' };

/** When something is offered. An empty schedule means always. */
export function ScheduleField(props: ScheduleFieldProps) {
  const { field, label = 'Nur zu bestimmten Zeiten verfügbar', description } = props;
  const isLimited = field.value.length > 0;
  return (
    <>
      <SwitchField
        label={label}
        description={description}
        field={{ value: isLimited, set: (isOn) => field.set(isOn ? [lunchtime] : []) }}
      />
      {isLimited && (
        <HoursField
          label="Zeitplan"
          closedLabel="Nicht verfügbar"
          field={{ ...field, set: (entries) => field.set(entries.length > 0 ? entries : [never]) }}
        />
      )}
    </>
  );
}
