import { LOGIN_PATH } from '../../shared/api/client';

export const LOGOUT_PATH = '/backend/logout';

/** The screen that was asked for. It rides through the login page as that page's own hash. */
function wantedScreen(): string {
  return window.location.hash.startsWith('#/') ? window.location.hash : '';
}

export function goToLogin() {
  if (!window.location.pathname.startsWith(LOGIN_PATH)) {
    window.location.replace(LOGIN_PATH + wantedScreen());
  }
}

export function enterBackOffice() {
  window.location.replace(`/backend${wantedScreen()}`);
}
