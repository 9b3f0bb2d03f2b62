import { Button, Group } from '@mantine/core';
import type { Country } from '../../../shared/api/schema.generated';
import { formatDecimal } from '../../../shared/format/number';
import { compare } from '../../../shared/quantity/decimal';
import { PercentField } from '../../kit/fields/NumberFields';
import type { Binding } from '../../kit/form/field';
import { useStaff } from '../../session/staff';

const usualRates: Record<Country, string[]> = {
  AT: ['4.9', '10', '13', '20'],
  DE: ['7', '19'],
  CH: ['2.6', '8.1'],
  LI: ['2.6', '8.1'],
};

interface TaxFieldProps {
  field: Binding<string | null>;
  label: string;
  placeholder?: string;
  required?: boolean;
}

/** Any rate can be typed; those usual where the branches are take one click. */
export function TaxField({ field, label, ...props }: TaxFieldProps) {
  const countries = useStaff().branches.map(({ country }) => country);
  const rates =
    countries.length > 0 ? countries.flatMap((country) => usualRates[country]) : usualRates.AT;
  return (
    <div>
      <PercentField field={field} label={label} {...props} />
      <Group gap={4} mt={6} role="group" aria-label="Übliche Sätze">
        {[...new Set(rates)].sort(compare).map((rate) => {
          const isChosen = field.value !== null && compare(field.value, rate) === 0;
          return (
            <Button
              key={rate}
              size="compact-xs"
              h={24}
              variant={isChosen ? 'filled' : 'default'}
              aria-pressed={isChosen}
              onClick={() => field.set(isChosen && !props.required ? null : rate)}
            >
              {formatDecimal(rate)} %
            </Button>
          );
        })}
      </Group>
    </div>
  );
}
