import { useApolloClient, useReactiveVar } from '@apollo/client/react';
import { Fragment, startTransition, useEffect, useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { forgetCustomer } from '../cart/customerState';
import { isUpdateReady, restartApp } from '../pwa/serviceWorker';
import { IdleWarning } from './IdleWarning';
import { Screensaver } from './Screensaver';
import { isStartPath, kioskStartPath } from './startPath';

/** Runs the storefront for one guest after another, and leaves nothing of one to the next. */
export function Kiosk({ children }: { children: ReactNode }) {
  const client = useApolloClient();
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const [startPath] = useState(() => kioskStartPath(pathname, search));
  const [isAsleep, setAsleep] = useState(isStartPath(pathname));
  const [guest, setGuest] = useState(0);
  const hasUpdate = useReactiveVar(isUpdateReady);

  // Nobody is there to press 'App neustarten'.
  useEffect(() => {
    if (isAsleep && hasUpdate) void restartApp();
  }, [isAsleep, hasUpdate]);

  function reset() {
    forgetCustomer();
    client.cache.evict({ fieldName: 'storeOrder', broadcast: false });
    client.cache.gc();
    setAsleep(true);
    // Together, or the last guest's page would be mounted once more.
    startTransition(() => {
      void navigate(startPath, { replace: true });
      setGuest(guest + 1);
    });
  }

  return (
    <>
      {/* A new key drops whatever the pages hold in their own state. */}
      <Fragment key={guest}>{children}</Fragment>
      {isAsleep ? <Screensaver onWake={() => setAsleep(false)} /> : <IdleWarning onIdle={reset} />}
    </>
  );
}
