import type { Meta, StoryObj } from '@storybook/react-vite';
import { Status } from '../../web/src/storefront/status/Status';
import { order } from '../fixtures/ordering';

const meta = {
  title: 'Storefront/Order status',
  component: Status,
  args: { order },
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof Status>;

export default meta;
type Story = StoryObj<typeof meta>;

const confirmedAt = '2027-03-01T10:14:00Z';
const readyAt = '2027-03-01T10:52:00Z';
const closedAt = '2027-03-01T11:03:00Z';

const changed = (changes: Partial<typeof order>) => ({ order: { ...order, ...changes } });

export const AwaitingPayment: Story = {
  args: changed({
    state: 'AWAITING_PAYMENT',
    paymentMethod: 'STRIPE',
    paymentRedirectUrl: 'https://example.com/bezahlen',
  }),
};

export const AwaitingConfirmation: Story = {};

export const CounterProposal: Story = {
  args: changed({ counterAppointment: '2027-03-01T11:30:00Z' }),
};

export const InPreparation: Story = { args: changed({ state: 'CONFIRMED', confirmedAt }) };

export const OnItsWay: Story = {
  args: changed({ state: 'IN_DELIVERY', type: 'DELIVERY', confirmedAt, readyAt }),
  globals: { viewport: { value: 'phone' }, theme: 'butcher' },
};

export const Completed: Story = {
  args: changed({ state: 'COMPLETED', canBeRated: true, confirmedAt, readyAt, closedAt }),
};

export const Rejected: Story = {
  args: changed({ state: 'REJECTED', rejectionMessage: 'Das Brot ist leider aus.', closedAt }),
};

export const PaymentFailed: Story = { args: changed({ state: 'FAILED', paymentMethod: 'STRIPE' }) };

export const ConnectionLost: Story = { args: { isStale: true } };
