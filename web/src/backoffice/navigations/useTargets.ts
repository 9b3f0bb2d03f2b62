import { useQuery } from '@apollo/client/react';
import { useErrorEntry } from '../../shared/api/errorEntries';
import { NavigationTargetsDocument } from './navigations.generated';
import type { Item } from './tree';

export interface Target {
  name: string;
  address: string;
  isPublic: boolean;
}

/** Finds the page or branch of an item: undefined while loading, null if there is none. */
export type FindTarget = (item: Pick<Item, 'type' | 'target'>) => Target | null | undefined;

export function useTargets(): FindTarget {
  const query = useQuery(NavigationTargetsDocument, { fetchPolicy: 'no-cache' });
  useErrorEntry(query, 'Seiten konnten nicht geladen werden.');

  return ({ type, target }) => {
    if (!query.data) return undefined;
    const isTarget = ({ node }: { node: { id: string } }) => node.id === target;
    const site = query.data.sites.edges.find(isTarget)?.node;
    const branch = query.data.branches.edges.find(isTarget)?.node;
    if (type === 'SITE' && site) return { ...site, address: `/${site.path}` };
    if (type === 'BRANCH' && branch) return { ...branch, address: `/store/${branch.identifier}` };
    return null;
  };
}
