import type { ShopSettingsFragment } from '../../shared/shop/shop.generated';

/** Each legal page with the settings that hold its text and its external address. */
export const legalSettings = {
  'terms-and-conditions': {
    label: 'AGB',
    title: 'Allgemeine Geschäftsbedingungen',
    url: 'termsAndConditions',
    text: 'termsAndConditionsText',
    hasText: 'hasTermsAndConditionsText',
  },
  privacy: {
    label: 'Datenschutz',
    title: 'Datenschutzerklärung',
    url: 'privacyPolicy',
    text: 'privacyPolicyText',
    hasText: 'hasPrivacyPolicyText',
  },
  imprint: {
    label: 'Impressum',
    title: 'Impressum',
    url: 'imprint',
    text: 'imprintText',
    hasText: 'hasImprintText',
  },
  allergens: {
    label: 'Allergene',
    title: 'Allergene',
    url: 'allergens',
    text: 'allergensText',
    hasText: 'hasAllergensText',
  },
} as const;

export type LegalPageName = keyof typeof legalSettings;

export const legalPages = Object.keys(legalSettings) as LegalPageName[];

/** The shop's own page when it has a text, else the external address, else nothing. */
export function legalLink(settings: ShopSettingsFragment, page: LegalPageName) {
  const { label, url, hasText } = legalSettings[page];
  if (settings[hasText]) return { label, href: `/site/${page}`, isExternal: false };
  return settings[url] ? { label, href: settings[url], isExternal: true } : null;
}
