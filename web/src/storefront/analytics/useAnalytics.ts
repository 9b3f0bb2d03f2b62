import { useApolloClient, useReactiveVar } from '@apollo/client/react';
import { useCallback, useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { useShop } from '../../shared/shop/ShopContext';
import { branchOf, isStatusPath } from '../app/paths';
import { consent } from '../consent/consent';
import { splitKioskPath } from '../kiosk/kioskPath';
import { sendPixel } from './pixel';
import { AnalyticsEventCreateDocument } from './useAnalytics.generated';

export type AnalyticsAction = 'pageview' | 'addtocart' | 'initiatecheckout' | 'purchase';

/** An event's details. Never anything that names a person or opens an order. */
export interface AnalyticsData {
  /** The branch's identifier; the current page's when missing. */
  branch?: string;
  /** The gross amount. */
  value?: string | null;
  currency?: string;
  [detail: string]: unknown;
}

/** Returns `track`, which does nothing without consent and never fails. */
export function useAnalytics() {
  const client = useApolloClient();
  const { pixelId } = useShop().settings;

  return useCallback(
    (action: AnalyticsAction, data: AnalyticsData = {}) => {
      if (consent() !== 'accepted') return;
      const { path } = splitKioskPath(window.location.pathname);
      const isSecret = isStatusPath(path);
      if (pixelId && !isSecret) sendPixel(pixelId, action, path, data);

      const input = {
        type: action === 'pageview' ? 'pageview' : 'event',
        action,
        category: 'shop',
        data: { branch: branchOf(path), ...data, path: isSecret ? '/status' : path },
      };
      client
        .mutate({
          mutation: AnalyticsEventCreateDocument,
          variables: { input },
          fetchPolicy: 'no-cache',
          // A purchase may be followed at once by the redirect to the payment provider.
          context: { fetchOptions: { keepalive: true, referrerPolicy: 'strict-origin' } },
        })
        .catch(() => undefined);
    },
    [client, pixelId],
  );
}

/** Counts every page that is opened, and the one on which the visitor consents. */
export function usePageviews() {
  const track = useAnalytics();
  const { pathname } = useLocation();
  const answer = useReactiveVar(consent);
  useEffect(() => track('pageview'), [track, pathname, answer]);
}
