import { makeVar } from '@apollo/client';
import { useLayoutEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { imageUrl } from '../images/imageUrl';
import { setLink, setMeta } from './head';
import { useShop } from './ShopContext';

export interface PageMeta {
  /** The page's own part of the title. The shop's title is appended. */
  title?: string | null;
  /** Plain text; the shop's description when missing. */
  description?: string | null;
  /** Keeps the page out of search engines and its address out of referrers. */
  isPrivate?: boolean;
  isDraft?: boolean;
}

/** Whether the page on screen is an unpublished one. */
export const isDraftShown = makeVar(false);

/** Sets the title and keeps the description, canonical, Open Graph and Twitter tags in step. */
export function usePageMeta({ title, description, isPrivate, isDraft = false }: PageMeta) {
  const { settings } = useShop();
  const { pathname } = useLocation();

  useLayoutEffect(() => {
    const shopTitle = settings.seoTitle || settings.title || settings.shopName;
    const fullTitle = title && title !== shopTitle ? `${title} - ${shopTitle}` : shopTitle;
    const summary = description || settings.seoDescription || settings.description;
    const { origin } = window.location;
    const picture = settings.ogImage ?? settings.logo;
    const pictureUrl = picture && origin + imageUrl(picture);

    document.title = fullTitle;
    setLink('canonical', origin + pathname);
    setMeta('description', summary);
    setMeta('robots', isPrivate || isDraft ? 'noindex' : null);
    // Removing the tag would leave the last policy in force.
    setMeta('referrer', isPrivate ? 'no-referrer' : 'strict-origin-when-cross-origin');
    setMeta('og:type', 'website');
    setMeta('og:site_name', settings.shopName);
    setMeta('og:url', origin + pathname);
    setMeta('twitter:card', settings.ogImage ? 'summary_large_image' : 'summary');
    for (const network of ['og', 'twitter']) {
      setMeta(`${network}:title`, fullTitle);
      setMeta(`${network}:description`, summary);
      setMeta(`${network}:image`, pictureUrl);
    }
    isDraftShown(isDraft);
  }, [settings, pathname, title, description, isPrivate, isDraft]);
}
