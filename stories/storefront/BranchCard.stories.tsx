import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { BranchCard } from '../../web/src/storefront/home/BranchCard';
import { bakery, cafe, pizzeria, statuses } from '../fixtures/branches';

const meta = {
  title: 'Storefront/Branch card',
  component: BranchCard,
  args: { branch: bakery },
  decorators: [(Story) => <div style={{ maxWidth: 380 }}>{Story()}</div>],
} satisfies Meta<typeof BranchCard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Open: Story = {};

export const ClosingSoon: Story = { args: { branch: cafe } };

export const OpensLaterToday: Story = {
  args: { branch: { ...pizzeria, closedMessage: 'Wir machen Urlaub.' } },
  play: ({ canvas }) =>
    expect(canvas.getByText('Offen heute 17:00 Uhr bis 23:00 Uhr')).toBeVisible(),
};

/** The closed message shows only when no shift follows. */
export const ClosedWithMessage: Story = {
  args: {
    branch: { ...pizzeria, openingStatus: statuses.closed, closedMessage: 'Wir machen Urlaub.' },
  },
  play: ({ canvas }) => expect(canvas.getByText('Wir machen Urlaub.')).toBeVisible(),
};

export const Bare: Story = {
  args: {
    branch: {
      ...bakery,
      images: [],
      description: '',
      isPreorderEnabled: false,
      openingStatus: statuses.closed,
    },
  },
  play: ({ canvas }) => expect(canvas.getByText('Geschlossen')).toBeVisible(),
};
