import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Header } from '../../web/src/storefront/chrome/Header';
import { StaffTools } from '../../web/src/storefront/staff/StaffTools';
import { bakery, pizzeria } from '../fixtures/branches';
import { framed } from '../support/framed';

const meta = {
  title: 'Storefront/Header',
  component: Header,
  parameters: framed(200),
} satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

const shows =
  (text: string | RegExp): Story['play'] =>
  ({ canvas }) =>
    expect(canvas.getByText(text)).toBeVisible();

export const SeveralOpen: Story = { play: shows('2 Standorte geöffnet') };

export const OneOpen: Story = {
  parameters: { shop: { branches: [bakery, pizzeria] } },
  play: shows('1 Standort geöffnet'),
};

export const AllClosed: Story = {
  parameters: { shop: { branches: [pizzeria] } },
  play: shows('Alle Standorte geschlossen'),
};

export const BranchClosingSoon: Story = {
  parameters: { path: '/store/mitte' },
  play: shows(/^Geöffnet bis \d\d:\d\d$/),
};

export const BranchClosed: Story = {
  parameters: { path: '/store/pizzeria' },
  play: shows('Geschlossen'),
};

export const Navigation: Story = {
  parameters: { ...framed(560), path: '/store/mitte/checkout' },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Menü öffnen' }));
    await expect(canvas.getByRole('link', { current: 'page' })).toHaveTextContent('Café Mitte');
    await expect(canvas.getByText('Standorte').parentElement).toHaveAttribute('data-child-active');
    await expect(canvas.getByRole('link', { name: /Gutscheine/ })).toHaveAttribute(
      'target',
      '_blank',
    );
  },
};

export const ForAnAdministrator: Story = {
  parameters: { shop: { me: { id: '1', displayName: 'Anna Muster', roles: ['ROLE_ADMIN'] } } },
  render: () => (
    <>
      <StaffTools />
      <Header />
    </>
  ),
  play: shows('Version 1.0.0'),
};
