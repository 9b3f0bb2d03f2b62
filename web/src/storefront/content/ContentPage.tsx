import { useQuery } from '@apollo/client/react';
import { Navigate, useLocation, useParams } from 'react-router-dom';
import { SitePage } from '../../sections/SitePage';
import { NotFound } from '../../shared/shop/ErrorPage';
import { LoadState } from '../../shared/shop/LoadState';
import { ContentPageDocument } from './ContentPage.generated';

/** Any path that the app does not use itself: the site with that path, or the 404 page. */
export function ContentPage() {
  const path = (useParams()['*'] ?? '').split('/').filter(Boolean).join('/');
  const { search, hash } = useLocation();
  const query = useQuery(ContentPageDocument, { variables: { path } });
  if (!query.data) return <LoadState query={query} message="Seite konnte nicht geladen werden." />;
  const { storeSite: site, storeMovedSite: moved } = query.data;
  if (site) return <SitePage site={site} />;
  // The server redirects too, but sees neither links within the app nor an installed app's visits.
  if (moved) return <Navigate to={{ pathname: `/${moved.path}`, search, hash }} replace />;
  return <NotFound />;
}
