import { makeVar } from '@apollo/client';
import { readCookie, writeCookie } from '../../shared/storage/cookies';

export type Consent = 'accepted' | 'declined' | 'unanswered';

const COOKIE = 'cookie-consent';
const LIFETIME_DAYS = 365;

function storedConsent(): Consent {
  const value = readCookie(COOKIE);
  return value === 'accepted' || value === 'declined' ? value : 'unanswered';
}

/** Statistics, the pixel and map tiles wait for `accepted`. */
export const consent = makeVar(storedConsent());

export const isConsentAsked = makeVar(consent() === 'unanswered');

export function reconsiderConsent() {
  isConsentAsked(true);
}

export function answerConsent(answer: Exclude<Consent, 'unanswered'>) {
  consent(answer);
  isConsentAsked(false);
  writeCookie(COOKIE, answer, LIFETIME_DAYS);
}

/** Stores the acceptance for the next load only, so that the page is not counted twice. */
export function acceptAndReload() {
  if (writeCookie(COOKIE, 'accepted', LIFETIME_DAYS)) window.location.reload();
  else answerConsent('accepted');
}
