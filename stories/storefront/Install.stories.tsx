import type { Meta, StoryObj } from '@storybook/react-vite';
import { InstallPromotion } from '../../web/src/storefront/install/InstallPromotion';
import { InstallSteps } from '../../web/src/storefront/install/InstallSteps';

const meta = { title: 'Storefront/Installing the app', component: InstallSteps } satisfies Meta;

export default meta;
type Story = StoryObj<typeof InstallSteps>;

export const OnIos: Story = { args: { platform: { system: 'ios', browser: 'other' } } };

export const OnAndroid: Story = { args: { platform: { system: 'android', browser: 'firefox' } } };

export const InEdge: Story = { args: { platform: { system: 'other', browser: 'edge' } } };

export const Promotion: Story = { render: () => <InstallPromotion /> };
