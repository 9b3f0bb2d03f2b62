import { Suspense, type ReactNode } from 'react';
import { ErrorBoundary } from '../../shared/ui/ErrorBoundary';
import { useIsOnline } from '../pwa/useIsOnline';

/** For extras whose code loads when needed: the page neither waits for them nor fails with them. */
export function OnDemand({ children }: { children: ReactNode }) {
  return (
    <ErrorBoundary fallback={null} resetKey={useIsOnline()}>
      <Suspense>{children}</Suspense>
    </ErrorBoundary>
  );
}
