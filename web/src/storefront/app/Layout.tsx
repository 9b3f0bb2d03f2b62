import { Suspense, useEffect, useRef, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { LightboxHost } from '../../shared/lightbox/LightboxHost';
import { InternalError } from '../../shared/shop/ErrorPage';
import { Loading } from '../../shared/shop/LoadState';
import { useShop } from '../../shared/shop/ShopContext';
import { ErrorBoundary } from '../../shared/ui/ErrorBoundary';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import { usePageviews } from '../analytics/useAnalytics';
import { Footer } from '../chrome/Footer';
import { Header } from '../chrome/Header';
import { Notices } from '../chrome/Notices';
import { OnDemand } from '../chrome/OnDemand';
import { ScrollToTop } from '../chrome/ScrollToTop';
import { useScrollBehavior } from '../chrome/useScrollBehavior';
import { useServiceWorker } from '../pwa/serviceWorker';
import styles from './Layout.module.css';
import { useLiveStore } from './useLiveStore';

const StaffTools = lazyComponent(() => import('../staff/StaffTools'), 'StaffTools');

/** The frame around every page. */
export function Layout({ children }: { children: ReactNode }) {
  const { me, settings, isKiosk } = useShop();
  const { pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);
  useLiveStore();
  usePageviews();
  useScrollBehavior();
  useServiceWorker(settings.enablePluginPWA);

  // Keyboards and screen readers go on from the new page, not from the link that led there.
  useEffect(() => {
    if (shownPath.current !== pathname) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  return (
    <>
      <a
        href="#inhalt"
        className={styles.skip}
        onClick={(event) => {
          event.preventDefault();
          main.current?.focus();
        }}
      >
        Zum Inhalt springen
      </a>
      <Notices />
      <OnDemand>{me && !isKiosk && <StaffTools />}</OnDemand>
      <Header />
      <main id="inhalt" ref={main} tabIndex={-1} className={styles.main}>
        <ErrorBoundary fallback={<InternalError />} resetKey={pathname}>
          <Suspense fallback={<Loading />}>{children}</Suspense>
        </ErrorBoundary>
        <ScrollToTop />
      </main>
      <Footer />
      <OnDemand>
        <LightboxHost />
      </OnDemand>
    </>
  );
}
