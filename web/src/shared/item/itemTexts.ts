import type { LeadTimeType } from '../api/schema.generated';
import { formatMoney, formatPrice } from '../format/money';
import { unitSymbol } from '../format/units';
import { basePrice } from '../quantity/basePrice';
import { compare } from '../quantity/decimal';
import { mostChoices, type ItemPrice, type ItemProduct, type Part, type PartOption } from './item';

const hiddenPrice = 'Preis auf Anfrage';

const leadTimeWords: Record<LeadTimeType, [one: string, many: string]> = {
  MINUTES: ['Minute', 'Minuten'],
  HOURS: ['Stunde', 'Stunden'],
  DAYS: ['Tag', 'Tage'],
  WEEKS: ['Woche', 'Wochen'],
};

type Priced = Pick<ItemProduct, 'price' | 'pricingModel' | 'unit'> &
  Partial<Pick<ItemProduct, 'salesUnits' | 'netContent' | 'netContentUnit'>>;

/** Such as `3,20 €` for a piece, or `ca. 24,90 € / kg`. */
export function unitPriceText(product: Priced, currency: string): string {
  if (product.price === null) return hiddenPrice;
  const price = formatPrice(product.price, currency, product.pricingModel);
  const isOnlyByThePiece = product.unit === 'PIECE' && (product.salesUnits?.length ?? 1) <= 1;
  return isOnlyByThePiece ? price : `${price} / ${unitSymbol(product.unit)}`;
}

/** Such as `23,60 € / kg` for a jar; empty without a measure, or if the price says that already. */
export function basePriceText(product: Priced, currency: string): string {
  const base = product.price !== null && basePrice(product.price, product);
  if (!base || base.unit === product.unit) return '';
  const model = product.pricingModel === 'FIXED' ? base.model : product.pricingModel;
  return `${formatPrice(base.price, currency, model)} / ${unitSymbol(base.unit)}`;
}

export function itemPriceText({ gross, model }: ItemPrice, currency: string): string {
  return gross === null ? hiddenPrice : formatPrice(gross, currency, model);
}

/** What choosing an option does to the unit price; empty if nothing. */
export function optionPriceText({ modifier, value }: PartOption, currency: string): string {
  if (value === null) return '';
  if (modifier === 'OVERWRITE') return formatMoney(value, currency);
  if (compare(value, '0') === 0) return '';
  return `${modifier === 'ADD' ? '+' : '−'} ${formatMoney(value, currency)}`;
}

/** Such as `Wählen Sie 2 bis 3 Optionen`; empty for a part without limits. */
export function choiceLimitsText(part: Part): string {
  const [least, most] = [part.minimumChoices ?? 0, mostChoices(part)];
  if (most === Infinity) return least > 1 ? `Wählen Sie mindestens ${least} Optionen` : '';
  if (most === 1) return 'Wählen Sie eine Option';
  if (least <= 1) return `Wählen Sie bis zu ${most} Optionen`;
  return `Wählen Sie ${least === most ? 'genau' : `${least} bis`} ${most} Optionen`;
}

/** Such as `2 Tage Vorlaufzeit`; empty if the product has none. */
export function leadTimeText(product: ItemProduct): string {
  if (!product.isLeadTimeEnabled || product.leadTimeValue <= 0) return '';
  const [one, many] = leadTimeWords[product.leadTimeType];
  return `${product.leadTimeValue} ${product.leadTimeValue === 1 ? one : many} Vorlaufzeit`;
}
