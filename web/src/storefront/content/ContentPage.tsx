import { useQuery } from '@apollo/client/react';
import { useParams } from 'react-router-dom';
import { SitePage } from '../../sections/SitePage';
import { NotFound } from '../../shared/shop/ErrorPage';
import { LoadState } from '../../shared/shop/LoadState';
import { ContentPageDocument } from './ContentPage.generated';

/** Any path that the app does not use itself: the site with that path, or the 404 page. */
export function ContentPage() {
  const path = (useParams()['*'] ?? '').split('/').filter(Boolean).join('/');
  const query = useQuery(ContentPageDocument, { variables: { path } });
  if (!query.data) return <LoadState query={query} message="Seite konnte nicht geladen werden." />;
  const site = query.data.storeSite;
  return site ? <SitePage site={site} /> : <NotFound />;
}
