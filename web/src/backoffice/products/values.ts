import type { ProductInput } from '../../shared/api/schema.generated';
import type { WithoutTypenames } from '../../shared/api/withoutTypenames';
import { isMeasure } from '../../shared/format/units';
import { isSame, valuesOf } from '../kit/form/values';
import type { ProductFormFragment } from './products.generated';

type Stored = WithoutTypenames<ProductFormFragment>;
type Emptiable = 'uid' | 'price' | 'tax' | 'leadTimeValue' | 'components';

export interface ProductValues extends Omit<Stored, 'id' | 'revision' | 'menus' | Emptiable> {
  uid: string;
  price: string | null;
  tax: string | null;
  leadTimeValue: number | null;
  components: { productId: string; amount: string | null }[];
  menuIds: string[];
  storedMenuIds: string[];
}

export type Part = ProductValues['parts'][number];
export type AlternativeUnit = ProductValues['alternativeUnits'][number];

export const blankProduct: ProductValues = {
  uid: '',
  name: '',
  description: '',
  allergens: null,
  imageIds: [],
  categoryId: null,
  menuIds: [],
  storedMenuIds: [],
  type: 'NORMAL',
  parts: [],
  isStepByStep: false,
  components: [],
  price: null,
  branchPrices: [],
  isPriceHidden: false,
  pricingModel: 'FIXED',
  calculationModel: 'FIXED',
  tax: null,
  takeawayTax: null,
  dineInTax: null,
  unit: 'PIECE',
  minimumQuantity: null,
  maximumQuantity: null,
  quantityStepSize: null,
  alternativeUnits: [],
  defaultUnit: null,
  defaultQuantity: null,
  netContent: null,
  netContentUnit: null,
  isEnabled: true,
  schedule: [],
  isVisibleWhenUnavailable: false,
  isLeadTimeEnabled: false,
  leadTimeType: 'MINUTES',
  leadTimeValue: 0,
};

export function toValues(product: ProductFormFragment): ProductValues {
  const menuIds = product.menus.map(({ id }) => id).sort();
  return valuesOf(
    { ...product, uid: product.uid ?? '', menuIds, storedMenuIds: menuIds },
    blankProduct,
  );
}

export function hasOptions({ type }: Part): boolean {
  return type === 'SELECT' || type === 'MULTISELECT';
}

function toPartInput(part: Part): Part {
  return {
    ...part,
    options: hasOptions(part) ? part.options : [],
    ...(part.type !== 'MULTISELECT' && { minimumChoices: null, maximumChoices: null }),
  };
}

/** Leaves out what the form holds but hides, so that no error can sit on an unseen field. */
export function toInput(values: ProductValues) {
  const { menuIds: _, storedMenuIds: __, type, parts, components, ...rest } = values;
  const hasNetContent = values.netContent !== null && !isMeasure(values.unit);
  return {
    ...rest,
    type,
    price: values.price ?? (values.isPriceHidden ? '0' : null),
    // A bundle is taxed at the rates of its contents.
    tax: values.tax ?? (type === 'BUNDLE' ? '0' : null),
    netContent: hasNetContent ? values.netContent : null,
    netContentUnit: hasNetContent ? values.netContentUnit : null,
    parts: type === 'CONFIGURABLE' ? parts.map(toPartInput) : [],
    components:
      type === 'BUNDLE'
        ? components.map(({ productId, amount }) => ({ productId, amount: amount ?? '0' }))
        : [],
  } satisfies ProductInput;
}

/** Menus are sent only when they were changed here, since the menu editor changes them too. */
export function toVariables({ menuIds, storedMenuIds }: ProductValues) {
  return isSame(menuIds, storedMenuIds) ? {} : { menuIds };
}
