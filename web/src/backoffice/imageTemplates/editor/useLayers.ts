import { randomId } from '@mantine/hooks';
import { useState } from 'react';
import type { Field } from '../../kit/form/field';
import type { FormState } from '../../kit/form/useForm';
import type { KeyedLayer } from '../values';

const COPY_OFFSET = 24;

export type Layers = ReturnType<typeof useLayers>;

/** A template's layers, one of which may be selected. */
export function useLayers(field: Field<KeyedLayer[]>, { refusals }: FormState) {
  const all = field.value;
  const [index, select] = useState<number>();

  // A refused layer is selected, so that its fields can say what is wrong.
  const [seenRefusals, setSeenRefusals] = useState(refusals);
  if (refusals !== seenRefusals) {
    setSeenRefusals(refusals);
    const atFault = all.findIndex((_, each) => field.at(each).error);
    if (atFault >= 0) select(atFault);
  }

  function insert(layer: KeyedLayer, at = all.length) {
    field.set(all.toSpliced(at, 0, layer));
    select(at);
  }

  return {
    field,
    selected: index !== undefined && index < all.length ? index : undefined,
    select,
    insert,
    copy(from: number) {
      const layer = all[from]!;
      const [x, y] = [layer.x + COPY_OFFSET, layer.y + COPY_OFFSET];
      insert({ ...layer, key: randomId(), x, y, isLocked: false }, from + 1);
    },
    remove(at: number) {
      field.set(all.toSpliced(at, 1));
      select(undefined);
    },
    reorder(next: KeyedLayer[]) {
      field.set(next);
      if (index !== undefined && all[index]) select(next.indexOf(all[index]));
    },
  };
}
