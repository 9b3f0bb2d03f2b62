import { useApolloClient } from '@apollo/client/react';
import { Text } from '@mantine/core';
import { useState } from 'react';
import { RefusedError } from '../../shared/api/errors';
import { formatAmount, isMeasure, unitSymbol } from '../../shared/format/units';
import type { ItemPrice } from '../../shared/item/item';
import { CheckboxField } from '../kit/fields/ChoiceFields';
import { writeDecimal } from '../kit/fields/notation';
import { MoneyField } from '../kit/fields/NumberFields';
import { useForm } from '../kit/form/useForm';
import { FieldRow } from '../kit/page/Card';
import { OrderItemUpdateDocument } from './editing.generated';
import { lineInput, previewPrice, type LineValues, type Terms } from './line';
import { LineFields, LinePrice } from './LineFields';
import { OrderFormDialog } from './OrderFormDialog';
import type { OrderDetailFragment as Order } from './orders.generated';

type Item = Order['items'][number];

interface Values extends LineValues {
  isMeasured: boolean;
  price: string | null;
  total: string | null;
}

export interface OpenLine {
  index: number;
  item: Item;
  terms: Terms;
  /** Starts with an empty weight, for pieces that were sold by an estimate. */
  isWeighing?: boolean;
}

function initialValues({ item, terms, isWeighing }: OpenLine): Values {
  const { amount, unit } = item;
  const parts = item.parts.map(({ values, uploads }) => ({
    values,
    // A customer's file is never replaced.
    uploads: uploads.map((file) => ({ ...file, version: 1 })),
  }));
  const values = { amount, unit, parts, isMeasured: false, price: null, total: null };
  if (!isWeighing) return values;
  const measures = terms.salesUnits.map(({ unit }) => unit).filter(isMeasure);
  const onScales = measures.includes('GRAM') ? 'GRAM' : (measures[0] ?? unit);
  return { ...values, amount: null, unit: onScales, isMeasured: true };
}

/** Changes, weighs or prices a line of an order. */
export function LineDialog(props: { order: Order; line: OpenLine; onClose: () => void }) {
  const { order, line, onClose } = props;
  const { index, item, terms } = line;
  const client = useApolloClient();
  const form = useForm(() => initialValues(line));
  const [lineCount] = useState(order.items.length);
  const { amount, unit, price, total } = form.value;
  const isMeasured = isMeasure(unit) && form.value.isMeasured;

  function preview(): ItemPrice {
    if (total) return { gross: total, model: 'FIXED' };
    if (!form.isDirty && amount) return { gross: item.gross, model: item.calculationModel };
    const priced = previewPrice(terms, form.value, price);
    return isMeasured ? { ...priced, model: 'FIXED' } : priced;
  }

  function send(from: { id: string; revision: number }) {
    if (order.items.length < lineCount || order.items[index]?.productId !== item.productId) {
      const message = 'Inzwischen wurde eine Position entfernt. Bitte öffnen Sie diese erneut.';
      throw new RefusedError([{ message }]);
    }
    const input = { ...lineInput(form.value), isMeasured, price, total };
    return client.mutate({
      mutation: OrderItemUpdateDocument,
      variables: { ...from, index, input },
    });
  }

  return (
    <OrderFormDialog
      order={order}
      form={form}
      title={item.name}
      success="Position gespeichert"
      send={send}
      onClose={onClose}
    >
      <Text c="dimmed">Bisher: {formatAmount(item.amount, item.unit)}</Text>
      <LineFields
        fields={{ amount: form.at('amount'), unit: form.at('unit'), parts: form.at('parts') }}
        terms={terms}
        currency={order.currency}
      />
      {isMeasure(unit) && (
        <CheckboxField
          field={form.at('isMeasured')}
          label="Genau gewogen oder gemessen"
          description="Dann ist jede Menge möglich, und der Preis steht fest."
        />
      )}
      <FieldRow minWidth={130}>
        <MoneyField
          field={form.at('price')}
          label={`Preis je ${unitSymbol(terms.salesUnits[0]?.unit ?? unit)}`}
          placeholder={item.unitPrice ? writeDecimal(item.unitPrice, 2) : undefined}
          disabled={total !== null}
        />
        <MoneyField field={form.at('total')} label="Oder Gesamtpreis" disabled={price !== null} />
      </FieldRow>
      {item.gross !== null && (
        <Text size="xs" c="dimmed">
          Ohne Eingabe gelten die bisherigen Preise dieser Bestellung.
        </Text>
      )}
      <LinePrice price={preview()} currency={order.currency} />
    </OrderFormDialog>
  );
}
