import type { ApolloClient } from '@apollo/client';
import { ApolloProvider } from '@apollo/client/react';
import { Suspense } from 'react';
import { BrowserRouter } from 'react-router-dom';
import { PREVIEW_PATH } from '../../sections/previewMessages';
import { InternalError } from '../../shared/shop/ErrorPage';
import { Loading } from '../../shared/shop/LoadState';
import { ErrorBoundary } from '../../shared/ui/ErrorBoundary';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import { KIOSK_PATH } from '../kiosk/kioskPath';
import { AppRoutes } from './AppRoutes';
import { Layout } from './Layout';
import { ShopProvider } from './ShopProvider';

const Kiosk = lazyComponent(() => import('../kiosk/Kiosk'), 'Kiosk');
const Preview = lazyComponent(() => import('../preview/Preview'), 'Preview');

export function App({ client, isKiosk }: { client: ApolloClient; isKiosk: boolean }) {
  const isPreview = window.location.pathname === PREVIEW_PATH;
  const storefront = isPreview ? (
    <Preview />
  ) : (
    <Layout>
      <AppRoutes />
    </Layout>
  );
  return (
    <ErrorBoundary fallback={<InternalError />}>
      <ApolloProvider client={client}>
        {/* The base name keeps every link of a kiosk inside the kiosk. */}
        <BrowserRouter basename={isKiosk ? KIOSK_PATH : undefined}>
          <ShopProvider isKiosk={isKiosk}>
            <Suspense fallback={<Loading />}>
              {isKiosk ? <Kiosk>{storefront}</Kiosk> : storefront}
            </Suspense>
          </ShopProvider>
        </BrowserRouter>
      </ApolloProvider>
    </ErrorBoundary>
  );
}
