import type { AnalyticsAction, AnalyticsData } from './useAnalytics';

const pixelEvents: Record<AnalyticsAction, string> = {
  pageview: 'PageView',
  addtocart: 'AddToCart',
  initiatecheckout: 'InitiateCheckout',
  purchase: 'Purchase',
};

/**
 * Reports an event to Meta as an image request. Meta's script would watch every later address
 * and form by itself, the status page's secret included.
 */
export function sendPixel(id: string, action: AnalyticsAction, path: string, data: AnalyticsData) {
  const query = new URLSearchParams({
    id,
    ev: pixelEvents[action],
    dl: window.location.origin + path,
    ts: String(Date.now()),
    noscript: '1',
  });
  if (data.value && data.currency) {
    query.set('cd[value]', data.value);
    query.set('cd[currency]', data.currency);
  }
  const image = new Image();
  image.referrerPolicy = 'no-referrer';
  image.src = `https://www.facebook.com/tr?${query}`;
}
