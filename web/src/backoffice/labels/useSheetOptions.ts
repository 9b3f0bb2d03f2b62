import type { LabelLayout } from '../../shared/api/schema.generated';
import { useStored } from '../../shared/storage/useStored';
import { createField, type Field } from '../kit/form/field';

const KEY = 'label-sheets';

/** Millimetres without labels at a sheet's edges. */
interface Margins {
  x: number;
  y: number;
}

export interface SheetOptions {
  layout: LabelLayout;
  margins: Record<LabelLayout, Margins>;
  hasOutlines: boolean;
  hasLegend: boolean;
}

const defaults: SheetOptions = {
  layout: 'COMPACT',
  margins: { COMPACT: { x: 5, y: 5 }, DETAIL: { x: 5, y: 5 } },
  hasOutlines: false,
  hasLegend: true,
};

/** These depend on the paper at hand, so the browser remembers them. */
export function useSheetOptions(): Field<SheetOptions> {
  const [options, store] = useStored<SheetOptions>(KEY, (stored) => ({
    ...defaults,
    ...(stored as Partial<SheetOptions> | undefined),
  }));
  return createField(options, (change) => store(change(options)));
}
