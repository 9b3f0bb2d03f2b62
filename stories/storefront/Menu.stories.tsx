import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Menu } from '../../web/src/storefront/menu/Menu';
import { statuses } from '../fixtures/branches';
import { appointmentMocks, branch, menu, quoteMock, withCart } from '../fixtures/ordering';
import { framed } from '../support/framed';

const meta = {
  title: 'Storefront/Menu',
  component: Menu,
  args: { menu, isCurrent: true },
  parameters: { ...framed(760), mocks: [quoteMock(), ...appointmentMocks] },
  globals: { viewport: { value: 'desktop' } },
  beforeEach: withCart(),
} satisfies Meta<typeof Menu>;

export default meta;
type Story = StoryObj<typeof meta>;

const later = statuses.opensToday;
const closed = { ...branch, menuStatus: later, openingStatus: later, deliveryStatus: later };

export const WithCart: Story = {
  async play({ canvas }) {
    await expect(
      await canvas.findByRole('button', { name: /Jetzt bestellen 10,70/ }),
    ).toBeEnabled();
  },
};

export const EmptyCart: Story = { beforeEach: withCart({ lines: [] }) };

export const CartOnAPhone: Story = {
  globals: { viewport: { value: 'phone' }, theme: 'honey' },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /3 Produkte im Warenkorb/ }));
    await expect(await canvas.findByText('Standort: Mustermarkt 1, Wien')).toBeVisible();
  },
};

export const BelowTheMinimum: Story = {
  beforeEach: withCart({ type: 'DELIVERY' }),
  parameters: { mocks: [quoteMock({ minimumOrderValue: '15.00', missingForMinimum: '4.30' })] },
  async play({ canvas }) {
    await expect(await canvas.findByText(/Es fehlen noch 4,30/)).toBeVisible();
    await expect(canvas.getByRole('button', { name: /Jetzt bestellen/ })).toBeDisabled();
  },
};

export const ClosedWithPreorders: Story = { args: { menu: { ...menu, branch: closed } } };

export const Closed: Story = {
  args: { menu: { ...menu, branch: { ...closed, isPreorderEnabled: false } } },
  beforeEach: withCart({ lines: [] }),
};

export const NoDelivery: Story = {
  args: { menu: { ...menu, branch: { ...branch, deliveryStatus: later } } },
  globals: { theme: 'butcher' },
};

export const ProductsWithdrawn: Story = {
  args: { menu: { ...menu, categories: [] } },
  async play({ canvas }) {
    const dialog = await canvas.findByRole('dialog', { name: 'Warenkorb geändert' });
    await expect(dialog).toHaveTextContent('Melange');
  },
};
