// The back office's service worker. It shows push messages and opens what they point to. It has no
// fetch handler, so it caches nothing.

self.addEventListener('install', () => self.skipWaiting());

self.addEventListener('push', (event) => {
  const { title, body, path, tag } = event.data.json();
  event.waitUntil(
    self.registration.showNotification(title, {
      body,
      tag,
      data: { path },
      icon: '/icon/192.png',
      lang: 'de',
      renotify: true,
      requireInteraction: true,
    }),
  );
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(show(new URL(event.notification.data.path, self.location.origin)));
});

/** Leaves tabs on other pages alone: one may hold the order board or a half-filled form. */
async function show(page) {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const isThere = ({ url }) => url.replace('/backend/#', '/backend#') === page.href;
  await (tabs.find(isThere)?.focus() ?? self.clients.openWindow(page.href));
}
