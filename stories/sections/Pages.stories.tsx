import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { NewsDocument, type NewsQuery } from '../../web/src/sections/parts/NewsButton.generated';
import { SitePage } from '../../web/src/sections/SitePage';
import type { SitePageFragment } from '../../web/src/sections/SitePage.generated';
import { SiteView } from '../../web/src/sections/SiteView';
import { LightboxHost } from '../../web/src/shared/lightbox/LightboxHost';
import { ContactPage } from '../../web/src/storefront/content/ContactPage';
import { pictures, somePictures } from '../fixtures/content';

function contentOf(type: string, value: unknown): SitePageFragment['content'] {
  return { __typename: 'Content', body: [{ __typename: 'ContentItem', type, value }] };
}

const site: SitePageFragment = {
  __typename: 'StoreSite',
  id: '1',
  name: 'Brotpflege',
  title: '',
  type: 'DEFAULT',
  description: '',
  isPublic: true,
  content: contentOf('wysiwyg', '<p>Brot bleibt in Leinen am längsten frisch.</p>'),
};

const news: NewsQuery = {
  storeBlock: {
    __typename: 'StoreBlock',
    id: '1',
    content: contentOf('sectionGallery', { title: '', text: '', images: somePictures(2) }),
  },
};

const meta = {
  title: 'Storefront/Content pages',
  component: SitePage,
  args: { site },
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof SitePage>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Text: Story = {};

export const Draft: Story = { args: { site: { ...site, type: 'CUSTOM_SITE', isPublic: false } } };

export const StartPageWithNews: Story = {
  args: {
    site: {
      ...site,
      type: 'CUSTOM_HOME',
      content: contentOf('hero', {
        image: pictures.bread,
        logo: null,
        title: '',
        text: '',
        buttons: [],
      }),
    },
  },
  parameters: { mocks: [{ request: { query: NewsDocument }, result: { data: news } }] },
  render: (args) => (
    <>
      <SitePage {...args} />
      <LightboxHost />
    </>
  ),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'News' }));
    await expect(await screen.findByRole('img', { name: 'Ein Laib Brot' })).toBeInTheDocument();
  },
};

export const UnknownType: Story = {
  render: () => <SiteView site={{ ...site, type: 'FROM_A_NEWER_SERVER' }} />,
  play: ({ canvas }) => expect(canvas.getByText('500 Internal Server Error')).toBeVisible(),
};

export const Contact: Story = { render: () => <ContactPage /> };
