import { Button, Skeleton, Text } from '@mantine/core';
import { paymentMethodLabels } from '../../../shared/format/labels';
import { optionsOf } from '../../../shared/format/options';
import { Notice } from '../../../shared/ui/Notice';
import { SelectField } from '../../kit/fields/ChoiceFields';
import type { Form } from '../../kit/form/useForm';
import { Card } from '../../kit/page/Card';
import { Sums } from '../Sums';
import { outcomeLabels, type EntryValues } from './entry';
import type { OrderEntryQuoteQuery } from './entry.generated';
import { EntryAdjustments } from './EntryAdjustments';

interface EntrySummaryProps {
  form: Form<EntryValues>;
  quote?: OrderEntryQuoteQuery['quote'];
  isDelivery: boolean;
  currency: string;
  branch: string;
}

export function EntrySummary({ form, quote, isDelivery, currency, branch }: EntrySummaryProps) {
  const methods = quote?.paymentMethods ?? [];
  const warnings = form.value.items.length > 0 ? (quote?.warnings ?? []) : [];
  return (
    <Card title="Abschluss">
      <div aria-live="polite">
        {quote ? (
          <Sums {...{ isDelivery, currency }} pricing={quote.pricing} />
        ) : (
          <Skeleton h={24} />
        )}
      </div>
      {warnings.length > 0 && (
        <Notice tone="warning" role="status" title="Im Shop ginge das nicht">
          {warnings.map(({ message }, index) => (
            <p key={index}>{message}</p>
          ))}
          <p>Sie können die Bestellung trotzdem erfassen.</p>
        </Notice>
      )}
      <EntryAdjustments {...{ form, branch, quote }} />
      <SelectField
        field={{
          ...form.at('paymentMethod'),
          value: form.value.paymentMethod ?? methods[0] ?? null,
        }}
        label="Zahlung bei Übergabe"
        options={methods.map((value) => ({ value, label: paymentMethodLabels[value] }))}
      />
      <SelectField
        field={form.at('outcome')}
        label="Erfassen als"
        options={optionsOf(outcomeLabels)}
      />
      <Button type="submit" size="md" loading={form.isSubmitting}>
        Bestellung erfassen
      </Button>
      <Text size="xs" c="dimmed" ta="center" visibleFrom="sm">
        oder Strg + Enter
      </Text>
    </Card>
  );
}
