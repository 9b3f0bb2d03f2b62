import type { PriceModel, Unit } from '../../shared/api/schema.generated';
import { formatPrice } from '../../shared/format/money';
import { unitSymbol } from '../../shared/format/units';
import { useStaff } from '../session/staff';

interface Priced {
  price: string;
  unit: Unit;
  pricingModel: PriceModel;
  isPriceHidden: boolean;
}

export function ProductPrice({ product }: { product: Priced }) {
  const { currency } = useStaff().shop;
  if (product.isPriceHidden) return 'auf Anfrage';
  const price = formatPrice(product.price, currency, product.pricingModel);
  return product.unit === 'PIECE' ? price : `${price}\u00a0/\u00a0${unitSymbol(product.unit)}`;
}
