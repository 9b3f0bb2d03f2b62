import { Text } from '@mantine/core';
import { useRef, useState } from 'react';
import { noAnswer } from '../../../shared/item/item';
import { itemPriceText } from '../../../shared/item/itemTexts';
import type { Field } from '../../kit/form/field';
import { Card } from '../../kit/page/Card';
import { previewPrice, type LineValues } from '../line';
import { LineRow } from '../LineRow';
import { ProductDialog } from '../ProductDialog';
import { ProductSearch } from '../ProductSearch';
import type { EntryLine } from './entry';
import type { OrderEntryQuoteQuery } from './entry.generated';

interface EntryLinesProps {
  field: Field<EntryLine[]>;
  branch: string;
  appointment: string | null;
  currency: string;
  quoted?: OrderEntryQuoteQuery['quote']['lines'];
}

function shown({ product, amount, unit, parts }: EntryLine) {
  return {
    name: product.name,
    amount: amount ?? '0',
    unit,
    parts: product.parts.map(({ name }, index) => ({ name, ...(parts[index] ?? noAnswer) })),
    components: product.components,
  };
}

export function EntryLines({ field, quoted, currency, ...menu }: EntryLinesProps) {
  const [open, setOpen] = useState<{ product: EntryLine['product']; index: number }>();
  const search = useRef<HTMLInputElement>(null);
  const lines = field.value;

  function close() {
    setOpen(undefined);
    search.current?.focus();
  }

  function save({ product, index }: NonNullable<typeof open>, line: LineValues) {
    field.set(lines.toSpliced(index, 1, { ...line, product }));
  }

  function priceOf(line: EntryLine, index: number) {
    const { gross, calculationModel: model } = quoted?.[index] ?? {};
    const price = gross && model ? { gross, model } : previewPrice(line.product, line);
    return itemPriceText(price, currency);
  }

  return (
    <Card title="Produkte">
      <ProductSearch
        {...menu}
        ref={search}
        currency={currency}
        error={lines.length === 0 ? field.error : undefined}
        onPick={(product) => setOpen({ product, index: lines.length })}
      />
      {lines.length === 0 && (
        <Text c="dimmed">Namen tippen, Enter, Menge eingeben, Enter. Dann gleich das nächste.</Text>
      )}
      {lines.map((line, index) => (
        <LineRow
          key={index}
          line={shown(line)}
          price={priceOf(line, index)}
          onEdit={() => setOpen({ product: line.product, index })}
          onRemove={() => field.set(lines.toSpliced(index, 1))}
        >
          {quoted?.[index]?.errors.map(({ message }) => (
            <Text key={message} c="red" size="xs" role="alert">
              {message}
            </Text>
          ))}
        </LineRow>
      ))}
      {open && (
        <ProductDialog
          product={open.product}
          currency={currency}
          line={lines[open.index]}
          onSave={(line) => save(open, line)}
          onClose={close}
        />
      )}
    </Card>
  );
}
