import type { ApolloClient } from '@apollo/client';
import { StartPageDocument } from '../home/StartPage.generated';
import { ShopDocument } from './App.generated';

/** Fills the cache for the first page. What fails here is asked for again, and reported, there. */
export async function preload(client: ApolloClient, path: string) {
  await Promise.allSettled([
    client.query({ query: ShopDocument }),
    ...(path === '/'
      ? [client.query({ query: StartPageDocument }), import('../home/StartPage')]
      : []),
  ]);
}
