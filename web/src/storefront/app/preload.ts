import type { ApolloClient } from '@apollo/client';
import { cartStore } from '../cart/cartStore';
import { StartPageDocument } from '../home/StartPage.generated';
import { ShopDocument, ShopWithMenuDocument } from './App.generated';
import { menuBranchOf } from './paths';

function firstLoads(client: ApolloClient, path: string): Promise<unknown>[] {
  const branch = menuBranchOf(path);
  if (branch) {
    const variables = { branch, at: cartStore(branch).get().appointment };
    return [client.query({ query: ShopWithMenuDocument, variables })];
  }
  const shop = client.query({ query: ShopDocument });
  if (path !== '/') return [shop];
  return [shop, client.query({ query: StartPageDocument }), import('../home/StartPage')];
}

/**
 * Fills the cache for the pages that most visits begin on, in one round trip. What fails here is
 * asked for again, and reported, by the page.
 */
export async function preload(client: ApolloClient, path: string) {
  await Promise.allSettled(firstLoads(client, path));
}
