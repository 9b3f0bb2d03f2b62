import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { InternalError, NotFound } from '../../web/src/shared/shop/ErrorPage';
import { LegalPage } from '../../web/src/storefront/legal/LegalPage';
import {
  LegalTextsDocument,
  type LegalTextsQuery,
} from '../../web/src/storefront/legal/LegalText.generated';
import { OfflinePage } from '../../web/src/storefront/pwa/Offline';

const request = { query: LegalTextsDocument };

const data: LegalTextsQuery = {
  storeSettings: {
    __typename: 'StoreSettings',
    termsAndConditionsText: [
      '# AGB',
      '## Bestellung',
      'Der Vertrag kommt mit unserer **Bestätigung** zustande.',
      '- Abholung\n- Lieferung',
      '<script>alert(1)</script>',
      '[Unsicherer Link](javascript:alert(1))',
    ].join('\n\n'),
    privacyPolicyText: '',
    imprintText: '',
    allergensText: '',
  },
};

const meta = {
  title: 'Storefront/Legal and error pages',
  parameters: { layout: 'fullscreen' },
} satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

export const Terms: Story = {
  parameters: { mocks: [{ request, result: { data } }] },
  render: () => <LegalPage page="terms-and-conditions" />,
  async play({ canvas, canvasElement }) {
    await expect(await canvas.findByRole('heading', { name: 'Bestellung' })).toBeVisible();
    await expect(canvasElement.innerHTML).not.toContain('alert(1)');
  },
};

export const TermsFailToLoad: Story = {
  parameters: {
    mocks: [
      { request, error: new Error('down') },
      { request, result: { data } },
    ],
  },
  render: Terms.render,
  play: async ({ canvas }) => expect(await canvas.findByText('Erneut versuchen')).toBeVisible(),
};

export const Missing: Story = { render: () => <NotFound /> };

export const Broken: Story = { render: () => <InternalError /> };

export const Offline: Story = { render: () => <OfflinePage /> };
