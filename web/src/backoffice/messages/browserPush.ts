import type { PushSubscriptionInput } from '../../shared/api/schema.generated';

const SCOPE = '/backend/';

/** Why this browser cannot be notified, if it cannot. */
export function pushObstacle(): string | undefined {
  if (!window.isSecureContext) {
    return 'Benachrichtigungen gibt es nur, wenn der Shop über https geöffnet wird.';
  }
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window)) {
    return 'Dieser Browser empfängt keine Benachrichtigungen. Auf iPhone und iPad wählen Sie zuerst „Teilen“ und „Zum Home-Bildschirm“ und öffnen die Verwaltung von dort.';
  }
  if (Notification.permission === 'denied') {
    return 'Benachrichtigungen sind für diese Seite blockiert. Erlauben Sie sie in den Einstellungen des Browsers und laden Sie die Seite neu.';
  }
  return undefined;
}

/** The endpoint of this browser's subscription, if it has one. */
export async function currentEndpoint(): Promise<string | null> {
  if (pushObstacle()) return null;
  const registration = await navigator.serviceWorker.getRegistration(SCOPE);
  // Without a worker of its own, the back office falls under the storefront's.
  if (!registration?.scope.endsWith(SCOPE)) return null;
  return (await registration.pushManager.getSubscription())?.endpoint ?? null;
}

/** Asks for permission and subscribes. It must be called from a tap, and is null when refused. */
export async function subscribeBrowser(publicKey: string): Promise<PushSubscriptionInput | null> {
  if ((await Notification.requestPermission()) !== 'granted') return null;
  const { pushManager } = await activeWorker();

  const earlier = await pushManager.getSubscription();
  if (earlier && toBase64Url(earlier.options.applicationServerKey) !== publicKey) {
    await earlier.unsubscribe();
  }
  const subscription = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: publicKey,
  });
  return {
    endpoint: subscription.endpoint,
    p256dh: toBase64Url(subscription.getKey('p256dh')),
    auth: toBase64Url(subscription.getKey('auth')),
  };
}

/** `serviceWorker.ready` would never resolve at /backend, which lies just outside the scope. */
async function activeWorker(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(`${SCOPE}sw.js`, { scope: SCOPE });
  const worker = registration.installing ?? registration.waiting;
  if (worker && !registration.active) {
    await new Promise<void>((resolve, reject) => {
      worker.addEventListener('statechange', () => {
        if (worker.state === 'activated') resolve();
        if (worker.state === 'redundant') reject(new Error('The service worker did not install.'));
      });
    });
  }
  return registration;
}

function toBase64Url(bytes: ArrayBuffer | null): string {
  const base64 = btoa(String.fromCharCode(...new Uint8Array(bytes ?? new ArrayBuffer(0))));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}
