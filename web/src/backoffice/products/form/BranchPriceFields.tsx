import { SimpleGrid } from '@mantine/core';
import { useState } from 'react';
import { SwitchField } from '../../kit/fields/ChoiceFields';
import { writeDecimal } from '../../kit/fields/notation';
import { MoneyField } from '../../kit/fields/NumberFields';
import { useBranchOptions } from '../../kit/fields/useBranchOptions';
import type { Binding, Field } from '../../kit/form/field';
import type { ProductValues } from '../values';

/** A price for each branch, of which any may stay empty. */
export function BranchPriceFields({ form }: { form: Field<ProductValues> }) {
  const branches = useBranchOptions();
  const prices = form.at('branchPrices');
  const [isOpened, setOpened] = useState(false);
  const isOn = isOpened || prices.value.length > 0;
  if (branches.length < 2 && !isOn) return null;

  function turn(on: boolean) {
    setOpened(on);
    if (!on) prices.set([]);
  }

  function priceAt(branchId: string): Binding<string | null> {
    const index = prices.value.findIndex((entry) => entry.branchId === branchId);
    const entry = index < 0 ? undefined : prices.at(index);
    return {
      value: entry?.value.price ?? null,
      path: entry?.path,
      error: entry?.error,
      set(price) {
        setOpened(true);
        if (price === null) prices.set(prices.value.filter((_, other) => other !== index));
        else if (entry) entry.set({ branchId, price });
        else prices.set([...prices.value, { branchId, price }]);
      },
    };
  }

  const { price } = form.value;
  return (
    <>
      <SwitchField
        field={{ value: isOn, set: turn }}
        label="Eigene Preise je Filiale"
        description={isOn && 'Wo nichts steht, gilt der Bruttopreis.'}
      />
      {isOn && (
        <SimpleGrid cols={{ base: 1, xs: 2, md: 3 }} style={{ alignItems: 'start' }}>
          {branches.map(({ value: id, label }) => (
            <MoneyField
              key={id}
              field={priceAt(id)}
              label={label}
              placeholder={price === null ? undefined : writeDecimal(price, 2)}
            />
          ))}
        </SimpleGrid>
      )}
    </>
  );
}
