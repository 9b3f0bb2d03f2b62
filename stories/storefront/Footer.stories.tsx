import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Footer } from '../../web/src/storefront/chrome/Footer';
import { bakery } from '../fixtures/branches';

const meta = {
  title: 'Storefront/Footer',
  component: Footer,
  parameters: { layout: 'fullscreen' },
} satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

export const Full: Story = {
  play: async ({ canvas }) => expect(await canvas.findByText('Mo – Fr')).toBeVisible(),
};

/** Legal links lead to the shop's text, else to an external address, else they are left out. */
export const WhileOrdering: Story = {
  parameters: { path: '/store/baeckerei', shop: { branches: [bakery] } },
  async play({ canvas }) {
    await expect(canvas.getByText('Online Bestellen')).toHaveAttribute('href', '/store/baeckerei');
    await expect(canvas.getByText('AGB')).toHaveAttribute('href', '/site/terms-and-conditions');
    await expect(canvas.getByText('Impressum')).toHaveAttribute('target', '_blank');
    await expect(canvas.queryByText('Allergene')).toBeNull();
  },
};

export const AtAKiosk: Story = {
  parameters: { shop: { isKiosk: true } },
  play: ({ canvas }) => expect(canvas.queryByText('App installieren')).toBeNull(),
};
