import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Checkout } from '../../web/src/storefront/checkout/Checkout';
import { OrderPlaceDocument } from '../../web/src/storefront/checkout/checkout.generated';
import { answer, appointmentMocks, branch, quoteMock, withCart } from '../fixtures/ordering';
import { framed } from '../support/framed';

const donatees = [
  { id: '1', name: 'Mustertafel', description: 'Verteilt gerettete Lebensmittel.' },
  { id: '2', name: 'Tierheim Beispielau', description: 'Versorgt Fundtiere.' },
].map((donatee) => ({ __typename: 'StoreDonatee' as const, ...donatee }));

const meta = {
  title: 'Storefront/Checkout',
  component: Checkout,
  args: { branch, donatees, hasPaymentFailed: false },
  parameters: { ...framed(900), mocks: [quoteMock(), ...appointmentMocks] },
  beforeEach: withCart(),
} satisfies Meta<typeof Checkout>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Takeaway: Story = {};

export const Delivery: Story = {
  beforeEach: withCart({ type: 'DELIVERY' }),
  globals: { viewport: { value: 'phone' } },
};

export const AtATable: Story = {
  beforeEach: withCart({ type: 'DINE_IN' }),
  async play({ canvas }) {
    await expect(canvas.getByLabelText('Tischnummer *')).toBeVisible();
    await expect(canvas.queryByLabelText('Vorname *')).toBeNull();
  },
};

export const PreorderWithPaymentObligation: Story = {
  parameters: {
    settings: { usePaymentObligationLabel: true },
    mocks: [
      quoteMock({ submitAction: 'PREORDER', isAppointmentRequired: true }),
      ...appointmentMocks,
    ],
  },
  async play({ canvas }) {
    await expect(await canvas.findByText('Zahlungspflichtig vorbestellen')).toBeEnabled();
  },
};

export const PaymentFailed: Story = {
  args: { hasPaymentFailed: true },
  async play({ canvas }) {
    await expect(canvas.getByRole('alert')).toHaveTextContent('Zahlung fehlgeschlagen');
  },
};

const refusal = {
  __typename: 'UserError',
  code: 'REQUIRED',
  field: 'firstName',
  message: 'Bitte geben Sie Ihren Vornamen an.',
};

export const Refused: Story = {
  parameters: {
    mocks: [
      quoteMock(),
      answer(OrderPlaceDocument, {
        orderPlace: { __typename: 'StoreOrderPayload', order: null, errors: [refusal] },
      }),
    ],
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Bestellung abschicken' }));
    await userEvent.click(await canvas.findByRole('button', { name: refusal.message }));
    await expect(canvas.getByLabelText('Vorname *')).toHaveFocus();
    await expect(canvas.getByLabelText('Vorname *')).toHaveAccessibleDescription(refusal.message);
  },
};

export const ChoosingADonatee: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /Spendenempfänger/ }));
    await userEvent.type(canvas.getByLabelText('Suche'), 'FUNDTIERE');
    await expect(canvas.queryByLabelText('Mustertafel')).toBeNull();
    const shelter = canvas.getByLabelText('Tierheim Beispielau');
    await userEvent.click(shelter);
    await expect(shelter).toBeChecked();
    await userEvent.click(shelter);
    await expect(shelter).not.toBeChecked();
    await userEvent.type(canvas.getByLabelText('Suche'), 'x');
    await expect(canvas.getByText('Keine passende Organisation gefunden.')).toBeVisible();
  },
};

export const EmptyCart: Story = { beforeEach: withCart({ lines: [] }) };
