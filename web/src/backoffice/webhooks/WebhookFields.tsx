import type { WebhookEvent } from '../../shared/api/schema.generated';
import { namedOptions } from '../../shared/format/options';
import { CheckboxesField } from '../kit/fields/ChoiceFields';
import { TextField } from '../kit/fields/TextField';
import type { Form } from '../kit/form/useForm';
import { useStaff } from '../session/staff';
import { eventOptions } from './events';

export interface WebhookValues {
  name: string;
  url: string;
  events: WebhookEvent[];
  branchIds: string[];
  isEnabled: boolean;
}

export const blank: WebhookValues = {
  name: '',
  url: '',
  events: ['ORDER_PLACED'],
  branchIds: [],
  isEnabled: true,
};

export function WebhookFields({ form }: { form: Form<WebhookValues> }) {
  const { branches } = useStaff();
  const deleted = form.saved.branchIds.filter((id) => !branches.some((known) => known.id === id));
  const branchOptions = [
    ...namedOptions(branches),
    ...deleted.map((id) => ({ value: id, label: 'Gelöschte Filiale' })),
  ];
  return (
    <>
      <TextField
        field={form.at('name')}
        label="Name"
        placeholder="z. B. Registrierkasse"
        required
        data-autofocus
      />
      <TextField
        field={form.at('url')}
        label="Adresse"
        inputMode="url"
        placeholder="https://kassa.example/webhook"
        description="Sie bekommen sie vom Partner, der die Nachrichten empfängt."
        required
      />
      <CheckboxesField
        field={form.at('events')}
        label="Ereignisse"
        options={eventOptions}
        columns={3}
      />
      {branchOptions.length > 1 && (
        <CheckboxesField
          field={form.at('branchIds')}
          label="Nur Bestellungen dieser Filialen"
          description="Ohne Auswahl die aller Filialen."
          options={branchOptions}
          columns={3}
        />
      )}
    </>
  );
}
