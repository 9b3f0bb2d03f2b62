import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { dismissError, reportError } from '../../web/src/shared/api/errorEntries';
import { Notices } from '../../web/src/storefront/chrome/Notices';
import { isConsentAsked } from '../../web/src/storefront/consent/consent';
import { installStep } from '../../web/src/storefront/install/installState';
import { OfflineWarning } from '../../web/src/storefront/pwa/Offline';
import { isUpdateReady } from '../../web/src/storefront/pwa/serviceWorker';
import { framed } from '../support/framed';

const meta = {
  title: 'Storefront/Notices',
  component: Notices,
  parameters: framed(300),
  beforeEach() {
    isConsentAsked(false);
    isUpdateReady(false);
    installStep('idle');
  },
} satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

export const CookieBanner: Story = { beforeEach: () => void isConsentAsked(true) };

export const InstallPrompt: Story = { beforeEach: () => void installStep('prompt') };

export const UpdateReady: Story = { beforeEach: () => void isUpdateReady(true) };

export const Offline: Story = { render: () => <OfflineWarning /> };

const message = 'Daten konnten nicht geladen werden.';
const retry = fn().mockName('retry');

/** A repeated call that fails again brings its entry back. */
export const FailedCall: Story = {
  beforeEach() {
    retry.mockRejectedValue(new Error('still down'));
    reportError({ cause: new Error('down'), message, retry });
    return () => dismissError(reportError({ cause: null, message }));
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Erneut versuchen' }));
    await expect(retry).toHaveBeenCalledOnce();
    await expect(await canvas.findByRole('alert')).toHaveTextContent(message);
  },
};
