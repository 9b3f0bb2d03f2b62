import type { Meta, StoryObj } from '@storybook/react-vite';
import { IconPencil, IconPhone } from '@tabler/icons-react';
import { expect, fn } from 'storybook/test';
import { AnchorButton, Button, LinkButton } from '../../web/src/shared/ui/Button';
import { Chip } from '../../web/src/shared/ui/Chip';
import { IconButton } from '../../web/src/shared/ui/IconButton';
import { Row } from '../support/layout';

const meta = {
  title: 'Shared/Buttons',
  component: Button,
  args: { children: 'Jetzt bestellen', onClick: fn() },
} satisfies Meta<typeof Button>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Primary: Story = {};

export const Variants: Story = {
  render: (args) => (
    <Row>
      <Button {...args} size="lg" />
      <Button {...args} variant="secondary" />
      <Button {...args} variant="ghost" />
      <Button {...args} variant="danger" size="sm">
        Stornieren
      </Button>
      <Button {...args} disabled />
    </Row>
  ),
};

export const Busy: Story = {
  args: { isBusy: true, children: 'Verarbeiten...' },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await expect(args.onClick).not.toHaveBeenCalled();
    await expect(canvas.getByRole('button')).toHaveFocus();
  },
};

export const Links: Story = {
  render: () => (
    <Row>
      <LinkButton to="/">Zur Startseite</LinkButton>
      <AnchorButton href="tel:+4310000001" variant="secondary" icon={<IconPhone />}>
        Anrufen
      </AnchorButton>
    </Row>
  ),
};

export const IconsAndChips: Story = {
  render: () => (
    <Row>
      {(['plain', 'filled', 'raised'] as const).map((variant) => (
        <IconButton key={variant} label="Bearbeiten" icon={<IconPencil />} variant={variant} />
      ))}
      <Chip isSelected>Kilogramm</Chip>
      <Chip isSelected={false}>Stück</Chip>
    </Row>
  ),
};
