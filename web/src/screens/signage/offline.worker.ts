import { CACHE_NAME, PAGE_PATH } from './offlineCache';

// The compiler knows the globals of a window. These are the few that a service worker has instead.
interface FetchEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  location: Location;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
  addEventListener(type: 'install' | 'activate', listener: () => void): void;
  addEventListener(type: 'fetch', listener: (event: FetchEvent) => void): void;
};

const PAGE_TIMEOUT_MS = 5_000;
const storedPaths = /^\/(screen\/assets|image|upload|api\/fonts)\//;

const findStored = (path: string) =>
  caches.match(path, { cacheName: CACHE_NAME, ignoreVary: true });

/** The server's page if it answers soon and well, else the stored one. */
async function answerPage(request: Request): Promise<Response> {
  const stored = await findStored(PAGE_PATH);
  if (!stored) return fetch(request);
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, PAGE_TIMEOUT_MS));
  const fresh = await Promise.race([fetch(request).catch(() => undefined), timeout]);
  return fresh?.ok ? fresh : stored;
}

/** A video element asks for ranges, and cannot seek or loop in anything else. */
async function answerFile(request: Request, path: string): Promise<Response> {
  const stored = await findStored(path);
  if (!stored) return fetch(request);
  const range = /^bytes=(\d+)-(\d*)$/.exec(request.headers.get('Range') ?? '');
  if (!range) return stored;

  const file = await stored.blob();
  const first = Number(range[1]);
  const last = Math.min(range[2] ? Number(range[2]) : Infinity, file.size - 1);
  return new Response(file.slice(first, last + 1), {
    status: 206,
    headers: {
      'Content-Type': file.type,
      'Content-Length': String(last - first + 1),
      'Content-Range': `bytes ${first}-${last}/${file.size}`,
    },
  });
}

self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', () => void self.clients.claim());
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== self.location.origin) return;
  if (request.mode === 'navigate') {
    if (pathname.replace(/\/$/, '') === PAGE_PATH) event.respondWith(answerPage(request));
  } else if (storedPaths.test(pathname)) {
    event.respondWith(answerFile(request, pathname));
  }
});
