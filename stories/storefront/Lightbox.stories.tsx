import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { imageUrl } from '../../web/src/shared/images/imageUrl';
import { LightboxHost } from '../../web/src/shared/lightbox/LightboxHost';
import { images } from '../fixtures/images';
import { framed } from '../support/framed';

const links = [
  { image: images.bread, group: 'speisen' },
  { image: images.coffee, group: 'getraenke' },
  { image: images.pizza, group: 'speisen' },
];

/** A link with `data-lightbox` opens together with the other links of its group. */
const meta = {
  title: 'Storefront/Lightbox',
  parameters: framed(),
  render: () => (
    <>
      {links.map(({ image, group }) => (
        <a key={image.id} href={imageUrl(image, 'large')} data-lightbox={group}>
          <img src={imageUrl(image, 'tiny')} alt={image.alt} width={200} />
        </a>
      ))}
      <LightboxHost />
    </>
  ),
} satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

export const Open: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('link', { name: images.pizza.alt }));
    await expect(await canvas.findByText('Bild 2 von 2')).toBeVisible();
  },
};

export const ByKeyboard: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('link', { name: images.bread.alt }));
    const lightbox = await canvas.findByRole('dialog');
    for (const [key, position] of Object.entries({
      ArrowRight: 2,
      ArrowDown: 1,
      ArrowUp: 2,
      ArrowLeft: 1,
    })) {
      await userEvent.keyboard(`{${key}}`);
      await expect(lightbox).toHaveTextContent(`Bild ${position} von 2`);
    }
    await userEvent.keyboard('{ArrowLeft}');
    await expect(lightbox).not.toBeInTheDocument();
  },
};
