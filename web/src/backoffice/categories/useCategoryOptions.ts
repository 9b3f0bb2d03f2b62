import { useQuery } from '@apollo/client/react';
import { useErrorEntry } from '../../shared/api/errorEntries';
import { namedOptions } from '../../shared/format/options';
import { failureOf } from '../kit/resource/resource';
import { CategoryChoicesDocument } from './categories.generated';
import { categories } from './resource';

/** Every category, as the options of a select. */
export function useCategoryOptions() {
  const query = useQuery(CategoryChoicesDocument, { fetchPolicy: 'cache-and-network' });
  useErrorEntry(query, failureOf(categories, 'list'));
  return namedOptions(query.data?.categories.edges.map(({ node }) => node) ?? []);
}
