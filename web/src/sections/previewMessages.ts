import type { ContentInput, SiteType } from '../shared/api/schema.generated';

/** The storefront as the page builder frames it. No page's path can begin with an underscore. */
export const PREVIEW_PATH = '/_preview';

export interface Previewed {
  /** Missing for a block, which is shown without header and footer. */
  page?: { name: string; title: string; type: SiteType };
  /** As typed. The preview has the server clean it before showing any of it. */
  content: ContentInput;
}

export type PreviewMessage =
  | { type: 'ready' }
  | { type: 'show'; previewed: Previewed }
  /** From the builder it marks a section, from the preview it reports a click on one. */
  | { type: 'select'; index: number | null };

export function sendMessage(to: Window | null | undefined, message: PreviewMessage) {
  to?.postMessage(message, window.location.origin);
}

/** The message in an event, if it comes from that window and from the shop's own origin. */
export function readMessage(event: MessageEvent, from: Window | null | undefined) {
  const isTrusted = event.origin === window.location.origin && from && event.source === from;
  return isTrusted ? (event.data as PreviewMessage | null) : null;
}
