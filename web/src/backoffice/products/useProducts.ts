import { skipToken, useQuery } from '@apollo/client/react';
import { useErrorEntry } from '../../shared/api/errorEntries';
import type { ProductFilter } from '../../shared/api/schema.generated';
import { failureOf } from '../kit/resource/resource';
import { products } from './resource';
import { ProductSearchDocument, type ProductSearchQuery } from './resource.generated';

export type ProductSummary = ProductSearchQuery['list']['edges'][number]['node'];

/** The first matches by name. They stay on screen while the next ones load. */
export function useProducts(filter: ProductFilter | undefined, first = 50) {
  const query = useQuery(
    ProductSearchDocument,
    filter ? { variables: { first, filter }, fetchPolicy: 'cache-and-network' } : skipToken,
  );
  useErrorEntry(query, failureOf(products, 'list'));
  const list = filter && (query.data ?? query.previousData)?.list;
  return {
    found: list?.edges.map(({ node }) => node) ?? [],
    count: list?.totalCount ?? 0,
    isLoading: query.loading,
  };
}

export function useProductsById(ids: readonly string[]): Map<string, ProductSummary> {
  // Sorted, so that a new order needs no new request.
  const { found } = useProducts(ids.length > 0 ? { ids: ids.toSorted() } : undefined, ids.length);
  return new Map(found.map((product) => [product.id, product]));
}
