import type { ReactNode } from 'react';
import type { HoursEntryFragment } from '../kit/hours/hours.generated';
import { SwitchField } from '../kit/fields/ChoiceFields';
import type { Binding } from '../kit/form/field';
import { ScheduleField } from '../kit/hours/ScheduleField';
import { Card } from '../kit/page/Card';

export type Schedule = Omit<HoursEntryFragment, '__typename'>[];

interface AvailabilityProps {
  isEnabled: Binding<boolean>;
  schedule: Binding<Schedule>;
  isVisibleWhenUnavailable: Binding<boolean>;
  children?: ReactNode;
}

/** When a category or a product can be ordered. */
export function Availability(props: AvailabilityProps) {
  return (
    <Card title="Verfügbarkeit">
      <SwitchField
        field={props.isEnabled}
        label="Aktiv"
        description="Nur was aktiv ist, kann bestellt werden."
      />
      <ScheduleField
        field={props.schedule}
        description="Etwa für einen Mittagstisch. Bei Vorbestellungen zählt der gewählte Termin."
      />
      <SwitchField
        field={props.isVisibleWhenUnavailable}
        label="Auch zeigen, wenn nicht verfügbar"
        description="Erscheint dann ausgegraut, statt zu verschwinden."
      />
      {props.children}
    </Card>
  );
}
