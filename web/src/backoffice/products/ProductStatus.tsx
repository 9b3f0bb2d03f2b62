import { Badge } from '../../shared/ui/Badge';

export function ProductStatus({ product }: { product: { isEnabled: boolean; menus: unknown[] } }) {
  if (!product.isEnabled) return <Badge>Inaktiv</Badge>;
  if (product.menus.length === 0) return <Badge tone="warning">In keinem Katalog</Badge>;
  return <Badge tone="success">Aktiv</Badge>;
}
