import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { AppointmentSlotsDocument } from '../../web/src/storefront/appointment/appointment.generated';
import { AppointmentDialog } from '../../web/src/storefront/appointment/AppointmentDialog';
import { answer, appointmentMocks, branch } from '../fixtures/ordering';
import { framed } from '../support/framed';

const meta = {
  title: 'Storefront/Appointment',
  component: AppointmentDialog,
  args: {
    input: { branch: branch.identifier, type: 'TAKEAWAY' },
    timeZone: branch.timeZone,
    value: null,
    onSave: fn(),
    onClose: fn(),
  },
  parameters: { ...framed(640), mocks: appointmentMocks },
} satisfies Meta<typeof AppointmentDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Day: Story = {
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { pressed: true })).toBeEnabled();
  },
};

export const Time: Story = {
  async play(context) {
    await Day.play?.(context);
    await context.userEvent.click(context.canvas.getByRole('button', { name: 'Speichern' }));
    await waitFor(() =>
      expect(context.canvas.getByRole('button', { name: 'Speichern' })).toBeEnabled(),
    );
    await expect(context.canvas.getByRole('radio', { name: '25' })).toBeDisabled();
  },
};

const noSlots = { __typename: 'AppointmentSlots', windows: [], slots: [] };

export const FullyBooked: Story = {
  parameters: {
    mocks: [answer(AppointmentSlotsDocument, { appointmentSlots: noSlots }), ...appointmentMocks],
  },
  async play(context) {
    const { canvas, userEvent } = context;
    await Day.play?.(context);
    await userEvent.click(canvas.getByRole('button', { name: 'Speichern' }));
    await canvas.findByText('Zum ausgewählten Tag sind keine Termine verfügbar.');
    await expect(canvas.getByRole('button', { name: 'Speichern' })).toBeDisabled();
  },
};
