import { useReactiveVar } from '@apollo/client/react';
import { IconMap2, IconMapOff } from '@tabler/icons-react';
import { Suspense, useCallback, useState, type ReactNode } from 'react';
import { useShop } from '../../shared/shop/ShopContext';
import { Button } from '../../shared/ui/Button';
import { ErrorBoundary } from '../../shared/ui/ErrorBoundary';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import { Spinner } from '../../shared/ui/Spinner';
import { consent } from '../consent/consent';
import styles from './BranchMap.module.css';
import type { MapTarget } from './MapCanvas';
import { styleUrl } from './mapStyle';

const MapCanvas = lazyComponent(() => import('./MapCanvas'), 'MapCanvas');

function Placeholder({ children }: { children: ReactNode }) {
  return <div className={styles.placeholder}>{children}</div>;
}

function providerOf(url: string): string {
  if (url.startsWith('mapbox://')) return 'Mapbox';
  return url.includes('openfreemap.org') ? 'OpenFreeMap' : (url.split('/')[2] ?? url);
}

/** A branch on the map. Nothing of it loads before it is both allowed and in view. */
export function BranchMap(target: MapTarget) {
  const { mapStyle, mapboxAccessToken } = useShop().settings;
  const hasConsented = useReactiveVar(consent) === 'accepted';
  const [wasRequested, setRequested] = useState(false);
  const [wasSeen, setSeen] = useState(false);
  const [hasFailed, setFailed] = useState(false);

  const observe = useCallback((element: HTMLDivElement) => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setSeen(true),
      { threshold: 0.25 },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const failure = (action?: ReactNode) => (
    <Placeholder>
      <IconMapOff aria-hidden />
      <p role="status">Die Karte konnte nicht geladen werden.</p>
      {action}
    </Placeholder>
  );

  function content() {
    if (!hasConsented && !wasRequested) {
      const provider = providerOf(styleUrl(mapStyle, mapboxAccessToken));
      return (
        <Placeholder>
          <IconMap2 aria-hidden />
          <p>Die Karte kommt von {provider}. Beim Laden wird Ihre IP-Adresse dorthin übertragen.</p>
          <Button onClick={() => setRequested(true)}>Karte laden</Button>
        </Placeholder>
      );
    }
    if (hasFailed)
      return failure(<Button onClick={() => setFailed(false)}>Erneut versuchen</Button>);
    return (
      <ErrorBoundary fallback={failure()}>
        <Suspense
          fallback={
            <Placeholder>
              <Spinner label="Karte wird geladen" />
            </Placeholder>
          }
        >
          {(wasSeen || wasRequested) && <MapCanvas {...target} onFail={() => setFailed(true)} />}
        </Suspense>
      </ErrorBoundary>
    );
  }

  return (
    <div ref={observe} className={styles.frame}>
      {content()}
    </div>
  );
}
