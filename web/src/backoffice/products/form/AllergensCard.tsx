import { Checkbox, Divider } from '@mantine/core';
import type { Allergen } from '../../../shared/api/schema.generated';
import { allergenNames } from '../../../shared/format/allergens';
import { optionsOf } from '../../../shared/format/options';
import { Badge } from '../../../shared/ui/Badge';
import { CheckboxesField } from '../../kit/fields/ChoiceFields';
import type { Binding } from '../../kit/form/field';
import { Card } from '../../kit/page/Card';

const options = optionsOf(allergenNames).map(({ value, label }) => ({
  value,
  label: `${value} · ${label}`,
}));

interface AllergensCardProps {
  /** Null while nothing is entered, and empty for none. */
  field: Binding<Allergen[] | null>;
  isBundle: boolean;
}

export function AllergensCard({ field, isBundle }: AllergensCardProps) {
  return (
    <Card
      title="Allergene"
      description={
        isBundle
          ? 'Die Allergene der enthaltenen Produkte kommen von selbst hinzu.'
          : 'Solange nichts angekreuzt ist, macht der Shop dazu keine Angabe.'
      }
      action={field.value === null && !isBundle && <Badge tone="warning">Nicht erfasst</Badge>}
    >
      <CheckboxesField
        label="Enthält"
        options={options}
        columns={3}
        field={{
          ...field,
          value: field.value ?? [],
          set: (chosen: Allergen[]) => field.set(chosen.length > 0 ? chosen : null),
        }}
      />
      <Divider />
      <Checkbox
        label={isBundle ? 'Enthält keine weiteren Allergene' : 'Enthält keines der 14 Allergene'}
        checked={field.value?.length === 0}
        onChange={({ target }) => field.set(target.checked ? [] : null)}
      />
    </Card>
  );
}
