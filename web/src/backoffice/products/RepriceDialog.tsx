import { skipToken, useApolloClient, useQuery } from '@apollo/client/react';
import { Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { errorMessage, RefusedError, unwrap } from '../../shared/api/errors';
import type {
  PriceChangeType,
  PriceRounding,
  RepricingInput,
} from '../../shared/api/schema.generated';
import { optionsOf } from '../../shared/format/options';
import { subtract } from '../../shared/quantity/decimal';
import { Notice } from '../../shared/ui/Notice';
import { useCategoryOptions } from '../categories/useCategoryOptions';
import { CheckboxField, SelectField } from '../kit/fields/ChoiceFields';
import { MoneyField, PercentField } from '../kit/fields/NumberFields';
import { useBranchOptions } from '../kit/fields/useBranchOptions';
import { FormDialog } from '../kit/form/FormDialog';
import { requireValues } from '../kit/form/requireValues';
import { useForm } from '../kit/form/useForm';
import { FieldRow } from '../kit/page/Card';
import { notify } from '../kit/page/feedback';
import { countOf, refetchScreen } from '../kit/resource/resource';
import { ProductsRepriceDocument, RepricingPreviewDocument } from './products.generated';
import { RepricingPreview } from './RepricingPreview';
import { products } from './resource';

const modes = {
  raisePercent: { label: 'Plus Prozent', type: 'PERCENT', lowers: false },
  lowerPercent: { label: 'Minus Prozent', type: 'PERCENT', lowers: true },
  raiseAmount: { label: 'Plus Betrag', type: 'AMOUNT', lowers: false },
  lowerAmount: { label: 'Minus Betrag', type: 'AMOUNT', lowers: true },
  fixed: { label: 'Neuer Preis', type: 'FIXED', lowers: false },
} satisfies Record<string, { label: string; type: PriceChangeType; lowers: boolean }>;

type Mode = keyof typeof modes;
const modeOptions = (Object.keys(modes) as Mode[]).map((value) => ({
  value,
  label: modes[value].label,
}));

const roundings: Record<PriceRounding, string> = {
  CENT: 'Auf 0,01',
  FIVE_CENTS: 'Auf 0,05',
  TEN_CENTS: 'Auf 0,10',
  FIFTY_CENTS: 'Auf 0,50',
  WHOLE: 'Auf ganze Beträge',
  NINETY: 'Auf Endung ,90',
};

const blank = {
  categoryId: null as string | null,
  mode: 'raisePercent' as Mode,
  value: null as string | null,
  rounding: 'CENT' as PriceRounding,
  includesOptions: false,
  includesBranchPrices: true,
};

function toInput(values: typeof blank, ids: string[]): RepricingInput | undefined {
  const { categoryId, mode, value, ...choices } = values;
  if (value === null) return undefined;
  const { type, lowers } = modes[mode];
  const filter = ids.length > 0 ? { ids } : { categoryId };
  return { filter, type, value: lowers ? subtract('0', value) : value, ...choices };
}

/** Changes the prices of the products with these ids; without any, of a category or of all. */
export function RepriceDialog({ ids, onClose }: { ids: string[]; onClose: () => void }) {
  const client = useApolloClient();
  const categoryOptions = useCategoryOptions();
  const hasSeveralBranches = useBranchOptions().length > 1;
  const form = useForm(blank);
  const [settled] = useDebouncedValue(form.value, 250);
  const input = toInput(settled, ids);
  const query = useQuery(
    RepricingPreviewDocument,
    input ? { variables: { input }, fetchPolicy: 'no-cache' } : skipToken,
  );
  const preview = input && !query.error ? query.data?.repricingPreview : undefined;
  const isPercent = modes[form.value.mode].type === 'PERCENT';
  const ValueField = isPercent ? PercentField : MoneyField;

  async function apply() {
    requireValues(form.value, 'value');
    if (query.error) throw query.error;
    if (!input || !preview || query.loading || settled !== form.value) {
      throw new RefusedError([{ message: 'Bitte prüfen Sie zuerst die Vorschau.' }]);
    }
    const variables = { input, checksum: preview.checksum };
    const { data } = await client.mutate({ mutation: ProductsRepriceDocument, variables });
    if (data?.result.errors.length) await query.refetch();
    notify(`${countOf(products, unwrap(data?.result).repricing?.count ?? 0)} geändert`);
    // Once the dialog is gone, so that its preview is not among what reloads.
    setTimeout(() => void refetchScreen(client));
  }

  return (
    <FormDialog
      form={form}
      size="lg"
      title={ids.length > 0 ? `Preise ändern: ${countOf(products, ids.length)}` : 'Preise ändern'}
      submitLabel="Übernehmen"
      failure="Produkte konnten nicht aktualisiert werden."
      onSubmit={apply}
      onClose={onClose}
    >
      {ids.length === 0 && (
        <SelectField
          field={form.at('categoryId')}
          label="Produkte"
          options={[{ value: null, label: 'Alle Produkte' }, ...categoryOptions]}
        />
      )}
      <FieldRow minWidth={150}>
        <SelectField field={form.at('mode')} label="Änderung" options={modeOptions} />
        <ValueField
          field={form.at('value')}
          label={isPercent ? 'Prozent' : 'Betrag'}
          required
          data-autofocus
        />
        <SelectField field={form.at('rounding')} label="Runden" options={optionsOf(roundings)} />
      </FieldRow>
      {isPercent && (
        <CheckboxField
          field={form.at('includesOptions')}
          label="Auch die Preise von Optionen ändern"
        />
      )}
      {hasSeveralBranches &&
        (form.value.mode === 'fixed' ? (
          <Text c="dimmed">Eigene Preise von Filialen bleiben, wie sie sind.</Text>
        ) : (
          <CheckboxField
            field={form.at('includesBranchPrices')}
            label="Auch eigene Preise von Filialen ändern"
          />
        ))}
      {input && query.error && <Notice tone="error">{errorMessage(query.error)}</Notice>}
      {preview ? (
        <RepricingPreview repricing={preview} />
      ) : (
        <Text c="dimmed">Vor dem Übernehmen sehen Sie hier die alten und neuen Preise.</Text>
      )}
    </FormDialog>
  );
}
