import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { ItemOverlay } from '../../web/src/shared/item/ItemOverlay';
import { bread, breakfast, cake, coffee, pizza } from '../fixtures/products';
import { framed } from '../support/framed';

const meta = {
  title: 'Shared/Item overlay',
  component: ItemOverlay,
  args: { product: coffee, currency: 'EUR', onSave: fn(), onClose: fn() },
  parameters: framed(760),
} satisfies Meta<typeof ItemOverlay>;

export default meta;
type Story = StoryObj<typeof meta>;

const save = { name: /Zum Warenkorb hinzufügen/ };

export const Plain: Story = {};

export const Weighed: Story = {
  args: { product: bread },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Stück' }));
    await expect(canvas.getByRole('button', save)).toHaveTextContent('ca. 6,96 €');
  },
};

export const Configurable: Story = {
  args: { product: pizza },
  globals: { viewport: { value: 'phone' } },
  async play({ canvas, userEvent }) {
    await expect(canvas.queryByRole('button', save)).toBeNull();
    await userEvent.click(canvas.getByLabelText(/Oliven/));
    await userEvent.click(canvas.getByLabelText(/Familie/));
    // A required choice cannot be taken back, and applies first although it was clicked last.
    await userEvent.click(canvas.getByLabelText(/Familie/));
    await expect(canvas.getByRole('button', save)).toHaveTextContent('19,00 €');
  },
};

export const StepByStep: Story = {
  args: { product: { ...pizza, isStepByStep: true } },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Zurück' }));
    await expect(args.onClose).toHaveBeenCalledOnce();
    await userEvent.click(canvas.getByRole('button', { name: 'Weiter' }));
    await expect(canvas.queryByRole('button', { name: 'Weiter' })).toBeNull();
    await userEvent.click(canvas.getByLabelText('Normal'));
    await userEvent.click(canvas.getByRole('button', { name: 'Weiter' }));
    await expect(canvas.queryByRole('button', { name: 'Weiter' })).toBeNull();
    await expect(canvas.getByRole('button', save)).toHaveTextContent('9,50 €');
  },
};

export const EveryPartType: Story = {
  args: { product: cake },
  async play({ canvas, userEvent }) {
    const optionalChoice = canvas.getByLabelText('Biskuit');
    await userEvent.click(optionalChoice);
    await expect(optionalChoice).toBeChecked();
    await userEvent.click(optionalChoice);
    await expect(optionalChoice).not.toBeChecked();
    await userEvent.click(canvas.getByRole('button', { name: /Noch offen: Aufschrift/ }));
    await userEvent.keyboard('Alles Gute');
    await expect(canvas.getByRole('button', save)).toHaveTextContent('Preis auf Anfrage');
  },
};

export const UnavailableBundle: Story = {
  args: { product: breakfast, unavailableReason: 'Derzeit nicht verfügbar.' },
};
