import { useQuery } from '@apollo/client/react';
import { useErrorEntry } from '../../shared/api/errorEntries';
import { failureOf } from '../kit/resource/resource';
import { MenuChoicesDocument } from './menus.generated';
import { menus } from './resource';

/** Every menu. `isReady` turns true once the server has answered, even with a failure. */
export function useMenus() {
  const query = useQuery(MenuChoicesDocument, { fetchPolicy: 'network-only' });
  useErrorEntry(query, failureOf(menus, 'list'));
  const edges = (query.data ?? query.previousData)?.menus.edges;
  return { menus: edges?.map(({ node }) => node) ?? [], isReady: Boolean(edges ?? query.error) };
}
