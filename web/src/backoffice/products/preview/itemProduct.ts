import type { Allergen } from '../../../shared/api/schema.generated';
import type { ItemProduct, SalesUnit } from '../../../shared/item/item';
import { compare, multiply } from '../../../shared/quantity/decimal';
import { factor } from '../units';
import type { ProductSummary } from '../useProducts';
import { toInput, type AlternativeUnit, type ProductValues } from '../values';

const positive = (value: string | null) =>
  value !== null && compare(value, '0') > 0 ? value : null;

function salesUnit(limits: Omit<AlternativeUnit, 'ratio'>, ratio: string): SalesUnit {
  const step = positive(limits.quantityStepSize) ?? '1';
  const minimum = positive(limits.minimumQuantity) ?? step;
  const { unit, calculationModel } = limits;
  return {
    unit,
    ratio,
    step,
    minimum,
    maximum: positive(limits.maximumQuantity),
    calculationModel,
  };
}

function salesUnitsOf(values: ProductValues): SalesUnit[] {
  const own = salesUnit(values, '1');
  const all = [own];
  const isListed = (unit: string) => all.some((listed) => listed.unit === unit);
  for (const alternative of values.alternativeUnits) {
    const ratio = factor(alternative.unit, own.unit) ?? positive(alternative.ratio);
    if (ratio && !isListed(alternative.unit)) all.push(salesUnit(alternative, ratio));
  }

  // A preselected unit of the same group uses the product's own grid.
  const unit = values.defaultUnit ?? own.unit;
  const [ratio, scale] = [factor(unit, own.unit), factor(own.unit, unit)];
  if (ratio && scale && !isListed(unit)) {
    const [minimum, step] = [multiply(own.minimum, scale), multiply(own.step, scale)];
    all.push({
      ...own,
      unit,
      ratio,
      minimum,
      step,
      maximum: own.maximum && multiply(own.maximum, scale),
    });
  }
  return all;
}

/** A partial list would pass for a complete one, unless it was entered for the bundle itself. */
function allergensOf(own: Allergen[] | null, contents: ProductSummary[]) {
  const areAllKnown = contents.length > 0 && contents.every(({ allergens }) => allergens);
  if (!own && !areAllKnown) return null;
  return [
    ...new Set([...(own ?? []), ...contents.flatMap(({ allergens }) => allergens ?? [])]),
  ].sort();
}

/** What the storefront would make of a form's values, however unfinished they are. */
export function toItemProduct(
  values: ProductValues,
  images: ItemProduct['images'],
  productsById: Map<string, ProductSummary>,
): ItemProduct {
  const { parts, components, netContent } = toInput(values);
  const salesUnits = salesUnitsOf(values);
  const preselected =
    salesUnits.find(({ unit }) => unit === values.defaultUnit) ?? salesUnit(values, '1');
  const contents = components.flatMap(({ productId, amount }) => {
    const product = productsById.get(productId);
    return product ? [{ ...product, amount }] : [];
  });
  return {
    ...values,
    id: 'preview',
    name: values.name || 'Neues Produkt',
    images,
    price: values.isPriceHidden ? null : (values.price ?? '0'),
    allergens: allergensOf(values.allergens, contents),
    components: contents,
    salesUnits,
    netContent: positive(netContent),
    defaultUnit: preselected.unit,
    defaultQuantity: values.defaultQuantity ?? preselected.minimum,
    leadTimeValue: values.leadTimeValue ?? 0,
    parts: parts.map((part, index) => ({
      ...part,
      name: part.name || `Frage ${index + 1}`,
      options: part.options
        .filter(
          ({ name }, place) =>
            name && part.options.findIndex((first) => first.name === name) === place,
        )
        .map((option) => ({ ...option, value: values.isPriceHidden ? null : option.value })),
    })),
  };
}
