import { skipToken, useQuery } from '@apollo/client/react';
import { useErrorEntry } from '../../shared/api/errorEntries';
import type { ShownProduct } from '../../shared/templates/artwork';
import { ProductOptionsDocument } from '../kit/fields/options.generated';
import { TemplateBrandingDocument, TemplateProductDocument } from './templates.generated';

const fetchPolicy = 'no-cache';

/** Stands in while the shop has no product. */
const sampleProduct: ShownProduct = {
  __typename: 'StoreProduct',
  id: '',
  name: 'Beispielprodukt',
  description: 'Hier steht die Beschreibung des Produkts.',
  allergens: ['A', 'G'],
  price: '9.50',
  unit: 'PIECE',
  pricingModel: 'FIXED',
  netContent: '500',
  netContentUnit: 'GRAM',
  isAvailable: true,
  salesUnits: [],
  images: [],
};

/** What fills a template: the shop's branding, and the chosen product or else the first. */
export function useFilling(chosenId: string | null = null, branchId: string | null = null) {
  const branding = useQuery(TemplateBrandingDocument, { fetchPolicy });
  const first = useQuery(ProductOptionsDocument, { variables: { first: 1 }, fetchPolicy });
  const productId = chosenId ?? first.data?.list.edges[0]?.node.id ?? null;
  const chosen = useQuery(
    TemplateProductDocument,
    productId ? { variables: { id: productId, branchId }, fetchPolicy } : skipToken,
  );
  useErrorEntry(branding, 'Schriftarten konnten nicht geladen werden.');
  useErrorEntry(chosen, 'Produkt konnte nicht geladen werden.');

  const isLoading = first.loading || chosen.loading;
  const product = (chosen.data ?? chosen.previousData)?.product;
  return {
    branding: branding.data,
    product: product ?? (isLoading ? null : sampleProduct),
    productId,
    isLoading,
  };
}
