import { Group, Text } from '@mantine/core';
import { useEffect, useRef, useState } from 'react';
import { unitName } from '../../shared/format/units';
import { noAnswer, type ItemPrice } from '../../shared/item/item';
import { itemPriceText } from '../../shared/item/itemTexts';
import { PartField } from '../../shared/item/PartField';
import { soldOutIn, type SoldOutOptions } from '../../shared/item/soldOutOptions';
import { SelectField } from '../kit/fields/ChoiceFields';
import { DecimalField } from '../kit/fields/NumberFields';
import { anchor, type Field } from '../kit/form/field';
import { FieldRow } from '../kit/page/Card';
import type { LineValues, Terms } from './line';

interface LineFieldsProps {
  fields: { [Name in keyof LineValues]: Field<LineValues[Name]> };
  terms: Terms;
  /** Staff see these marked, and may still choose them. */
  soldOutOptions?: SoldOutOptions;
  currency: string;
}

/** Amount, unit and answers of one line. */
export function LineFields({ fields, terms, soldOutOptions = [], currency }: LineFieldsProps) {
  const { amount, unit, parts } = fields;
  const [uploading, setUploading] = useState(0);

  function waitFor(upload: Promise<void>) {
    setUploading((count) => count + 1);
    void upload.finally(() => setUploading((count) => count - 1));
  }

  return (
    <>
      <FieldRow minWidth={130}>
        <DecimalField
          field={amount}
          label="Menge"
          data-autofocus
          onFocus={({ target }) => target.select()}
        />
        <SelectField
          field={unit}
          label="Einheit"
          options={terms.salesUnits.map(({ unit }) => ({ value: unit, label: unitName(unit) }))}
        />
      </FieldRow>
      {terms.parts.map((part, index) => (
        <div key={index} {...anchor(parts.at(index))}>
          <PartField
            part={part}
            soldOut={soldOutIn(part, soldOutOptions)}
            mayChooseSoldOut
            answer={parts.value[index] ?? noAnswer}
            currency={currency}
            onChange={(change) => parts.at(index).update(change)}
            onUpload={waitFor}
          />
        </div>
      ))}
      {uploading > 0 && <UploadHold />}
    </>
  );
}

/** Keeps the form from being sent without a file that is still on its way. */
function UploadHold() {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.setCustomValidity('Eine Datei wird noch hochgeladen.'), []);
  return <input ref={input} hidden />;
}

export function LinePrice({ price, currency }: { price: ItemPrice; currency: string }) {
  return (
    <Group justify="space-between" role="status">
      <Text c="dimmed">Preis der Position</Text>
      <Text fw={700} size="md">
        {itemPriceText(price, currency)}
      </Text>
    </Group>
  );
}
