import { Button } from '@mantine/core';
import { IconCalendarStar } from '@tabler/icons-react';
import { useState } from 'react';
import { UNKNOWN_ERROR } from '../../shared/api/errors';
import type { Country } from '../../shared/api/schema.generated';
import { TextField } from '../kit/fields/TextField';
import { FormDialog } from '../kit/form/FormDialog';
import { useForm } from '../kit/form/useForm';
import { HoursField } from '../kit/hours/HoursField';
import type { Shift, SpecialDay } from '../kit/hours/plan';
import { Card } from '../kit/page/Card';
import { HolidayPicker } from './hours/HolidayPicker';
import { SpecialHours, toSpecialDays } from './hours/SpecialHours';
import type { BranchCardProps } from './values';

export function HoursCard({ form }: BranchCardProps) {
  return (
    <Card title="Öffnungszeiten">
      <BranchHours form={form} name="openingHours" label="Öffnungszeiten" />
      <TextField
        field={form.at('closedMessage')}
        label="Hinweis bei längerer Schließung"
        description="Steht in der Filialübersicht, wenn geschlossen ist und keine Öffnungszeit folgt."
        placeholder="Geschlossen"
      />
    </Card>
  );
}

type BranchHoursProps = BranchCardProps & { name: 'openingHours' | 'deliveryHours'; label: string };

/** The hours editor, with the holidays of the branch's country on offer. */
export function BranchHours({ form, name, label }: BranchHoursProps) {
  const [isPicking, setPicking] = useState(false);
  return (
    <HoursField
      field={form.at(name)}
      label={label}
      specialDayActions={(add) => (
        <>
          <Button
            variant="default"
            leftSection={<IconCalendarStar size={16} />}
            onClick={() => setPicking(true)}
          >
            Feiertage
          </Button>
          {isPicking && (
            <HolidayDialog
              country={form.value.country}
              onAdd={add}
              onClose={() => setPicking(false)}
            />
          )}
        </>
      )}
    />
  );
}

interface HolidayDialogProps {
  country: Country;
  onAdd: (days: SpecialDay[]) => void;
  onClose: () => void;
}

function HolidayDialog({ country, onAdd, onClose }: HolidayDialogProps) {
  const form = useForm<{ dates: string[]; shifts: Shift[] }>({ dates: [], shifts: [] });
  return (
    <FormDialog
      form={form}
      title="Feiertage hinzufügen"
      submitLabel="Hinzufügen"
      size="lg"
      failure={UNKNOWN_ERROR}
      onSubmit={async () => onAdd(toSpecialDays(form.value.dates, form.value.shifts))}
      onClose={onClose}
    >
      <HolidayPicker field={form.at('dates')} initialCountry={country} />
      <SpecialHours field={form.at('shifts')} />
    </FormDialog>
  );
}
