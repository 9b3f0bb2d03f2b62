import { RefusedError } from '../../shared/api/errors';
import { isPartValid, type Part } from '../../shared/item/item';
import { choiceLimitsText } from '../../shared/item/itemTexts';
import { compare } from '../../shared/quantity/decimal';
import { Notice } from '../../shared/ui/Notice';
import { FormDialog } from '../kit/form/FormDialog';
import { useForm } from '../kit/form/useForm';
import { failureOf } from '../kit/resource/resource';
import type { OrderProductFragment as Product } from './editing.generated';
import { newLine, previewPrice, type LineValues } from './line';
import { LineFields, LinePrice } from './LineFields';
import { orders } from './resource';

interface ProductDialogProps {
  product: Product;
  currency: string;
  /** The line to change; without it, the product's defaults. */
  line?: LineValues;
  onSave: (line: LineValues) => unknown;
  onClose: () => void;
}

function requestFor(part: Part): string {
  return (part.minimumChoices ?? 0) > 1
    ? `${part.name}: ${choiceLimitsText(part)}.`
    : `Bitte machen Sie eine Angabe bei „${part.name}“.`;
}

function gaps({ parts }: Product, line: LineValues) {
  const unanswered = parts.flatMap((part, index) =>
    isPartValid(part, line.parts[index])
      ? []
      : { field: `parts.${index}`, message: requestFor(part) },
  );
  const noAmount = { field: 'amount', message: 'Bitte geben Sie eine Menge an.' };
  return compare(line.amount ?? '0', '0') > 0 ? unanswered : [noAmount, ...unanswered];
}

/** Asks for the amount and the options of a product from today's menu. */
export function ProductDialog({ product, currency, line, onSave, onClose }: ProductDialogProps) {
  const form = useForm(line ?? newLine(product));

  async function save() {
    const errors = gaps(product, form.value);
    if (errors.length > 0) throw new RefusedError(errors);
    await onSave(form.value);
  }

  return (
    <FormDialog
      form={form}
      title={product.name}
      submitLabel={line ? 'Übernehmen' : 'Hinzufügen'}
      failure={failureOf(orders, 'update')}
      onSubmit={save}
      onClose={onClose}
    >
      {product.isSoldOut && <Notice tone="warning">Dieses Produkt ist ausverkauft.</Notice>}
      <LineFields
        fields={{ amount: form.at('amount'), unit: form.at('unit'), parts: form.at('parts') }}
        terms={product}
        soldOutOptions={product.soldOutOptions}
        currency={currency}
      />
      <LinePrice price={previewPrice(product, form.value)} currency={currency} />
    </FormDialog>
  );
}
