import { makeVar } from '@apollo/client';
import { useReactiveVar } from '@apollo/client/react';
import { useShop } from '../../shared/shop/ShopContext';
import { readCookie, writeCookie } from '../../shared/storage/cookies';
import { localStore } from '../../shared/storage/storage';

/** Chromium's offer to install, which a page may keep for later. */
interface BrowserOffer extends Event {
  prompt(): Promise<{ outcome: 'accepted' | 'dismissed' }>;
}

const DISMISS_COOKIE = 'pwa-dismiss';
const DISMISS_DAYS = 30;
const REGISTERED_KEY = 'pwa-registered';

export const installStep = makeVar<'idle' | 'prompt' | 'instructions' | 'installed'>('idle');
export const browserOffer = makeVar<BrowserOffer | null>(null);
const isInstalled = makeVar(false);

/** Runs before the app renders, since the browser makes its offer only once. */
export function watchInstallability() {
  window.addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    browserOffer(event as BrowserOffer);
  });
  window.addEventListener('appinstalled', () => {
    isInstalled(true);
    if (installStep() !== 'idle') installStep('installed');
  });
}

function isStandalone(): boolean {
  const isOnIosHomeScreen = 'standalone' in navigator && navigator.standalone === true;
  return isOnIosHomeScreen || window.matchMedia('(display-mode: standalone)').matches;
}

/** Whether to offer the app here at all. */
export function useCanInstall(): boolean {
  const { settings, isKiosk } = useShop();
  const isDone = useReactiveVar(isInstalled) || isStandalone();
  return settings.enablePluginPWA && !isKiosk && !isDone && 'serviceWorker' in navigator;
}

/** Offers the app unasked, except to someone who has already said yes or no. */
export function promptInstall() {
  const hasAnswered = readCookie(DISMISS_COOKIE) === 'true' || localStore.read(REGISTERED_KEY);
  if (!hasAnswered && installStep() === 'idle') installStep('prompt');
}

export function dismissInstall() {
  writeCookie(DISMISS_COOKIE, 'true', DISMISS_DAYS);
  installStep('idle');
}

export function startInstall() {
  localStore.write(REGISTERED_KEY, true);
  installStep('instructions');
}

/** Hands over to the browser's own dialog. An offer can be used once. */
export async function acceptBrowserOffer() {
  const choice = await browserOffer()?.prompt();
  browserOffer(null);
  installStep(choice?.outcome === 'accepted' ? 'installed' : 'idle');
}
