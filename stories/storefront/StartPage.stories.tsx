import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { HomePage } from '../../web/src/storefront/home/HomePage';
import { OverviewPage } from '../../web/src/storefront/home/OverviewPage';
import { bakery, branches } from '../fixtures/branches';

const meta = {
  title: 'Storefront/Start page',
  component: OverviewPage,
  args: { branches },
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof OverviewPage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Overview: Story = {};

export const OverviewOnAPhone: Story = {
  globals: { viewport: { value: 'phone' }, theme: 'honey' },
};

export const NothingFound: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByPlaceholderText('PLZ / Ort'), 'Graz');
    await expect(canvas.getByText('Leider wurden keine Ergebnisse gefunden.')).toBeVisible();
  },
};

export const WithoutSearchAndTags: Story = {
  parameters: { settings: { enablePluginSearch: false, enablePluginTags: false } },
  async play({ canvas }) {
    await expect(canvas.queryByRole('searchbox')).toBeNull();
    await expect(canvas.queryByRole('button')).toBeNull();
  },
};

export const NoBranchYet: Story = { args: { branches: [] } };

export const HomePageWithOneBranch: Story = {
  render: () => <HomePage branches={[bakery]} />,
  globals: { theme: 'butcher' },
  async play({ canvas, userEvent }) {
    await expect(canvas.getByText('06:00 – 18:00')).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'Lieferzeiten' }));
    await expect(canvas.getByText('09:00 – 15:00')).toBeVisible();
  },
};

export const HomePageWithSeveralBranches: Story = {
  render: () => <HomePage branches={branches} />,
};
