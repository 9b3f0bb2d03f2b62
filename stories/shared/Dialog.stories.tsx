import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Image } from '../../web/src/shared/images/Image';
import { Button } from '../../web/src/shared/ui/Button';
import { Dialog } from '../../web/src/shared/ui/Dialog';
import { images } from '../fixtures/images';
import { framed } from '../support/framed';

const meta = {
  title: 'Shared/Dialog',
  component: Dialog,
  args: {
    title: 'Bauernbrot',
    children: 'Roggensauerteig aus dem Holzofen.',
    footer: <Button>Fertig</Button>,
    onClose: fn(),
  },
  parameters: framed(),
} satisfies Meta<typeof Dialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Centred: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByText('Roggensauerteig aus dem Holzofen.'));
    await expect(args.onClose).not.toHaveBeenCalled();
    // A click on the backdrop arrives at the dialog element itself.
    await userEvent.click(canvas.getByRole('dialog'));
    await expect(args.onClose).toHaveBeenCalledOnce();
  },
};

export const SheetWithPicture: Story = {
  args: { media: <Image image={images.bread} sizes="100vw" /> },
  globals: { viewport: { value: 'phone' } },
};
