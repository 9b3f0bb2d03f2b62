import { SelectField } from '../kit/fields/ChoiceFields';
import type { Binding } from '../kit/form/field';

const options = [
  { value: null, label: 'Wie in den Einstellungen' },
  { value: 'true', label: 'Anbieten' },
  { value: 'false', label: 'Nicht anbieten' },
];

/** A branch's own word on tips, or null to follow the shop. */
export function TipChoice({ field }: { field: Binding<boolean | null> }) {
  return (
    <SelectField<string | null>
      label="Trinkgeld"
      options={options}
      field={{
        ...field,
        value: field.value === null ? null : String(field.value),
        set: (choice) => field.set(choice === null ? null : choice === 'true'),
      }}
    />
  );
}
