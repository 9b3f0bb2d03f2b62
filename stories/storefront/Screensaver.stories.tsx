import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Screensaver } from '../../web/src/storefront/kiosk/Screensaver';
import { framed } from '../support/framed';

const meta = {
  title: 'Storefront/Kiosk screensaver',
  component: Screensaver,
  args: { onWake: fn() },
  parameters: framed(),
} satisfies Meta<typeof Screensaver>;

export default meta;

export const Asleep: StoryObj<typeof meta> = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByText('Tippen um zu bestellen'));
    await expect(args.onWake).toHaveBeenCalledOnce();
  },
};
