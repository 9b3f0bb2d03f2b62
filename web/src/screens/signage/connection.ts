import type { ScreenOrientation } from '../../shared/api/schema.generated';
import type { Slide } from '../../shared/signage/playlist';
import { localStore } from '../../shared/storage/storage';
import type { Branding } from '../../shared/templates/artwork';
import { request, watch } from './api';
import { SignagePairingCreateDocument, SignageScreenDocument } from './screen.generated';
import { serverNow, syncTime } from './serverTime';

const TOKEN_KEY = 'signage.token';
const SHOW_KEY = 'signage.show';
const MINUTE_MS = 60_000;
const RETRY_MS = 10_000;

/** What the TV shows: slides once it is paired, and a code until then. */
export interface Show {
  branding: Branding;
  orientation: ScreenOrientation;
  pairingCode: string | null;
  slides: Slide[];
}

export interface ScreenState {
  show?: Show;
  isOffline: boolean;
}

export const forgetShow = () => localStore.remove(SHOW_KEY);

/** Keeps a TV's show up to date, and remembers it for a start without a network. */
export class Connection {
  private state: ScreenState = {
    show: localStore.read(SHOW_KEY) as Show | undefined,
    isOffline: false,
  };
  private onChange?: () => void;
  private timer?: ReturnType<typeof setTimeout>;
  private watching?: { token: string; stop: () => void };
  private isRefreshing = false;
  private isOutdated = false;
  private serverVersion?: string;

  getState = () => this.state;

  subscribe = (onChange: () => void) => {
    this.onChange = onChange;
    window.addEventListener('online', this.refresh);
    this.refresh();
    return () => {
      this.onChange = undefined;
      window.removeEventListener('online', this.refresh);
      clearTimeout(this.timer);
      this.stopWatching();
    };
  };

  /** Asks once more if it is called while an answer is on its way, which may be the older one. */
  private refresh = () => {
    this.isOutdated = true;
    if (this.isRefreshing || !this.onChange) return;
    this.isRefreshing = true;
    this.isOutdated = false;
    clearTimeout(this.timer);
    void this.load()
      .catch(() => this.set({ ...this.state, isOffline: true }))
      .finally(() => {
        this.isRefreshing = false;
        this.timer = setTimeout(this.refresh, this.pause());
      });
  };

  /** Schedules change on the minute, and nobody announces that. */
  private pause(): number {
    if (this.isOutdated) return 0;
    if (this.state.isOffline || this.state.show?.pairingCode) return RETRY_MS;
    return MINUTE_MS - (serverNow() % MINUTE_MS) + 1000 + Math.random() * 2000;
  }

  private async load() {
    const token = (localStore.read(TOKEN_KEY) as string | undefined) ?? (await newToken());
    const askedAt = performance.now();
    const { screen, shop, fonts } = await request(SignageScreenDocument, { token });
    if (!screen) return this.startOver();

    // A TV runs for months, so it takes up a new release by itself.
    this.serverVersion ??= shop.version;
    if (shop.version !== this.serverVersion) window.location.reload();

    syncTime(screen.serverTime, performance.now() - askedAt);
    const { orientation, pairingCode, program } = screen;
    const slides = program?.slides ?? [];
    this.adopt({ branding: { shop, fonts }, orientation, pairingCode, slides });
    this.startWatching(token);
  }

  private adopt(show: Show) {
    const isSame = JSON.stringify(show) === JSON.stringify(this.state.show);
    if (!isSame && !show.pairingCode) localStore.write(SHOW_KEY, show);
    this.set({ show: isSame ? this.state.show : show, isOffline: false });
  }

  /** The token has expired or was revoked. */
  private startOver() {
    localStore.remove(TOKEN_KEY);
    forgetShow();
    this.set({ isOffline: false });
    this.isOutdated = true;
  }

  private startWatching(token: string) {
    if (this.watching?.token === token || !this.onChange) return;
    this.stopWatching();
    const onEnd = () => {
      if (this.watching === watching) this.watching = undefined;
    };
    const watching = { token, stop: watch(token, this.refresh, onEnd) };
    this.watching = watching;
  }

  private stopWatching() {
    this.watching?.stop();
    this.watching = undefined;
  }

  private set(state: ScreenState) {
    this.state = state;
    this.onChange?.();
  }
}

async function newToken(): Promise<string> {
  const { token } = (await request(SignagePairingCreateDocument, {})).signagePairingCreate;
  if (!token) throw new Error('the server gave no token');
  localStore.write(TOKEN_KEY, token);
  return token;
}
