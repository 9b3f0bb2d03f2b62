import type { TypedDocumentNode } from '@apollo/client';
import type { SearchHit, SearchSource } from '../../app/feature';
import type { Resource } from './resource';

type SearchQuery<Row> = TypedDocumentNode<
  { list: { edges: { node: Row }[] } },
  { first: number; filter: { search: string } }
>;

/** Lets the command palette find a resource's records through a list query. */
export function searchIn<Row extends { id: string }>(
  resource: Pick<Resource, 'path' | 'plural' | 'icon'>,
  query: SearchQuery<Row>,
  describe: (row: Row) => Omit<SearchHit, 'to'>,
): SearchSource {
  return {
    group: resource.plural,
    icon: resource.icon,
    async find(client, search) {
      const variables = { first: 5, filter: { search } };
      const { data } = await client.query({ query, variables, fetchPolicy: 'no-cache' });
      return (data?.list.edges ?? []).map(({ node }) => ({
        ...describe(node),
        to: `${resource.path}/${node.id}`,
      }));
    },
  };
}

/** The same through an options query, whose records have nothing but their `label`. */
export function searchByLabel(
  resource: Pick<Resource, 'path' | 'plural' | 'icon'>,
  query: SearchQuery<{ id: string; label: string }>,
): SearchSource {
  return searchIn(resource, query, ({ label }) => ({ label }));
}
