/** Where the page stores files, and its service worker finds them. */
export const CACHE_NAME = 'signage';
export const PAGE_PATH = '/signage';
