import { useApolloClient } from '@apollo/client/react';
import { Divider } from '@mantine/core';
import type { ReactNode } from 'react';
import { RefusedError } from '../../../shared/api/errors';
import { namedOptions, optionsOf } from '../../../shared/format/options';
import { CheckboxesField } from '../../kit/fields/ChoiceFields';
import { DateField } from '../../kit/fields/DateField';
import type { Binding } from '../../kit/form/field';
import { FormDialog } from '../../kit/form/FormDialog';
import { useForm, type FormState } from '../../kit/form/useForm';
import { daysBetween } from '../../kit/hours/dayRange';
import { withSpecialDays, type Plan, type Shift } from '../../kit/hours/plan';
import { WeekEditor } from '../../kit/hours/WeekEditor';
import { FieldRow } from '../../kit/page/Card';
import { failureOf } from '../../kit/resource/resource';
import { useStaff } from '../../session/staff';
import { branches } from '../resource';
import { changeHours, hoursLabels, type HoursKind, type Scope } from './changeHours';
import { HolidayPicker } from './HolidayPicker';
import { SpecialHours, toSpecialDays } from './SpecialHours';

interface DialogProps {
  scope: Scope;
  onClose: () => void;
}

export function WeekDialog({ scope, week, onClose }: DialogProps & { week: Shift[][] }) {
  const form = useForm({ ...scope, week });
  return (
    <ChangeDialog
      title="Wochenzeiten ändern"
      form={form}
      branchIds={form.at('branchIds')}
      kinds={form.at('kinds')}
      prepare={() => (plan) => ({ ...plan, week: form.value.week })}
      onClose={onClose}
    >
      <WeekEditor week={form.value.week} onChange={form.at('week').set} path="week" />
    </ChangeDialog>
  );
}

export function SpecialDaysDialog({ scope, onClose }: DialogProps) {
  const form = useForm<Scope & { first: string | null; last: string | null; shifts: Shift[] }>({
    ...scope,
    first: null,
    last: null,
    shifts: [],
  });

  function prepare() {
    const range = daysBetween(form.value.first, form.value.last);
    if ('error' in range) throw new RefusedError([range.error]);
    return (plan: Plan) => withSpecialDays(plan, toSpecialDays(range.days, form.value.shifts));
  }

  return (
    <ChangeDialog
      title="Sondertag eintragen"
      form={form}
      branchIds={form.at('branchIds')}
      kinds={form.at('kinds')}
      prepare={prepare}
      onClose={onClose}
    >
      <FieldRow>
        <DateField field={form.at('first')} label="Datum" required data-autofocus />
        <DateField
          field={form.at('last')}
          label="Bis"
          description="Für mehrere Tage, etwa einen Betriebsurlaub."
        />
      </FieldRow>
      <SpecialHours field={form.at('shifts')} />
    </ChangeDialog>
  );
}

export function HolidaysDialog({ scope, onClose }: DialogProps) {
  const country = useStaff().branches[0]?.country ?? 'AT';
  const form = useForm<Scope & { dates: string[]; shifts: Shift[] }>({
    ...scope,
    dates: [],
    shifts: [],
  });

  function prepare() {
    const days = toSpecialDays(form.value.dates, form.value.shifts);
    return (plan: Plan) => withSpecialDays(plan, days);
  }

  return (
    <ChangeDialog
      title="Feiertage eintragen"
      form={form}
      branchIds={form.at('branchIds')}
      kinds={form.at('kinds')}
      prepare={prepare}
      onClose={onClose}
    >
      <HolidayPicker field={form.at('dates')} initialCountry={country} />
      <SpecialHours field={form.at('shifts')} />
    </ChangeDialog>
  );
}

interface ChangeDialogProps {
  title: string;
  form: FormState;
  branchIds: Binding<string[]>;
  kinds: Binding<HoursKind[]>;
  /** Checks what was entered, and returns the change to make. */
  prepare: () => (plan: Plan) => Plan;
  onClose: () => void;
  children: ReactNode;
}

function ChangeDialog({ branchIds, kinds, prepare, children, ...dialog }: ChangeDialogProps) {
  const client = useApolloClient();
  const options = namedOptions(useStaff().branches);

  async function apply() {
    const change = prepare();
    const message = 'Bitte wählen Sie mindestens einen Eintrag.';
    const unchosen = [branchIds, kinds].filter(({ value }) => value.length === 0);
    if (unchosen.length > 0)
      throw new RefusedError(unchosen.map(({ path }) => ({ field: path, message })));
    await changeHours(client, [{ branchIds: branchIds.value, kinds: kinds.value }], change);
  }

  return (
    <FormDialog {...dialog} size={660} failure={failureOf(branches, 'update')} onSubmit={apply}>
      <FieldRow>
        <CheckboxesField field={branchIds} label="Für diese Filialen" options={options} />
        <CheckboxesField field={kinds} label="Gilt für" options={optionsOf(hoursLabels)} />
      </FieldRow>
      <Divider />
      {children}
    </FormDialog>
  );
}
