import { mediaOf, styleSheetsOf } from '../../shared/signage/media';
import type { Show } from './connection';
import workerUrl from './offline.worker?worker&url';
import { CACHE_NAME, PAGE_PATH } from './offlineCache';

// The page decides what is stored, since it knows the show. The worker only answers from that.

const pathOf = (url: string, base = window.location.href) => new URL(url, base).pathname;

/** The scripts and styles that this page has loaded. */
const appFiles = new Set<string>();

function noteAppFiles() {
  const linked = document.querySelectorAll<HTMLLinkElement>('link[href]');
  const urls = [
    import.meta.url,
    ...[...document.scripts].map(({ src }) => src),
    ...[...linked].map(({ href }) => href),
    ...performance.getEntriesByType('resource').map(({ name }) => name),
  ];
  for (const path of urls.map((url) => pathOf(url))) {
    if (path.startsWith(`${import.meta.env.BASE_URL}assets/`)) appFiles.add(path);
  }
}

/** Stores what is missing, and reports whether all is there. An address never changes its file. */
async function store(cache: Cache, paths: Iterable<string>): Promise<boolean> {
  let isComplete = true;
  for (const path of paths) {
    if (await cache.match(path, { ignoreVary: true })) continue;
    await cache.add(path).catch(() => (isComplete = false));
  }
  return isComplete;
}

/** A page from a newer release would name files that are not stored. */
async function storePage(cache: Cache): Promise<boolean> {
  const page = await fetch(PAGE_PATH);
  const entry = document.querySelector('script[type=module]')?.getAttribute('src');
  if (!page.ok || !entry || !(await page.clone().text()).includes(entry)) return false;
  await cache.put(PAGE_PATH, page);
  return true;
}

async function fontFilesOf(cache: Cache, styleSheet: string): Promise<string[]> {
  const css = (await (await cache.match(styleSheet, { ignoreVary: true }))?.text()) ?? '';
  const base = new URL(styleSheet, window.location.href).href;
  const urls = [...css.matchAll(/url\(["']?([^"')]+)/g)].map((match) => new URL(match[1]!, base));
  return urls.filter(({ origin }) => origin === window.location.origin).map((url) => url.pathname);
}

async function fillCache({ slides, branding }: Show): Promise<boolean> {
  await navigator.serviceWorker.register(workerUrl, { scope: PAGE_PATH });
  const cache = await caches.open(CACHE_NAME);
  noteAppFiles();
  if (!(await store(cache, appFiles)) || !(await storePage(cache))) return false;

  const styleSheets = styleSheetsOf(slides, branding).map((url) => pathOf(url));
  const hasStyleSheets = await store(cache, styleSheets);
  const fonts = await Promise.all(styleSheets.map((path) => fontFilesOf(cache, path)));
  const files = [...fonts.flat(), ...mediaOf(slides, branding)];

  // Making room comes first, because one video may be most of what a TV can hold.
  const needed = new Set([PAGE_PATH, ...appFiles, ...styleSheets, ...files]);
  for (const request of await cache.keys()) {
    if (!needed.has(pathOf(request.url))) await cache.delete(request, { ignoreVary: true });
  }
  const hasFiles = await store(cache, files);
  await navigator.serviceWorker.ready;
  return hasStyleSheets && hasFiles;
}

/** Without HTTPS there is no worker. The browser's own cache then bridges an outage. */
async function warmBrowserCache({ slides, branding }: Show): Promise<boolean> {
  for (const path of mediaOf(slides, branding)) {
    const reader = (await fetch(path)).body?.getReader();
    while (reader && !(await reader.read()).done);
  }
  return true;
}

let queue = Promise.resolve(true);

/** Stores all that a show needs without a network, and resolves to whether that has worked. */
export function keepOffline(show: Show): Promise<boolean> {
  const hasWorker = import.meta.env.PROD && 'serviceWorker' in navigator;
  queue = queue.then(() => (hasWorker ? fillCache : warmBrowserCache)(show)).catch(() => false);
  return queue;
}
