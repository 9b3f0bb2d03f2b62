import type { MockLink } from '@apollo/client/testing';
import { MockedProvider } from '@apollo/client/testing/react';
import type { Decorator } from '@storybook/react-vite';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import { MemoryRouter } from 'react-router-dom';
import { createCache } from '../../web/src/shared/api/cache';
import { ShopContext, type Shop } from '../../web/src/shared/shop/ShopContext';
import { defaultTheme, themeVariables, type Theme } from '../../web/src/shared/styles/theme';
import { shop } from '../fixtures/shop';
import { themes } from '../fixtures/themes';

/** What a story may set under `parameters`. */
export interface StorefrontParameters {
  /** The router's path. */
  path?: string;
  shop?: Partial<Shop>;
  settings?: Partial<Shop['settings']>;
  /** Answers to GraphQL operations. */
  mocks?: MockLink.MockedResponse[];
}

function Storefront(props: StorefrontParameters & { theme: Theme; children: ReactNode }) {
  const { path = '/', theme, mocks, children } = props;
  const [cache] = useState(createCache);
  const settings = { ...shop.settings, ...theme, ...props.settings };

  useLayoutEffect(() => {
    for (const [name, value] of Object.entries(themeVariables(theme))) {
      document.documentElement.style.setProperty(name, value);
    }
  }, [theme]);

  return (
    <MockedProvider mocks={mocks} cache={cache}>
      <MemoryRouter initialEntries={[path]}>
        <ShopContext value={{ ...shop, ...props.shop, settings }}>{children}</ShopContext>
      </MemoryRouter>
    </MockedProvider>
  );
}

/** Gives a story what the storefront gives a page: router, API, shop and theme. */
export const withStorefront: Decorator = (Story, { parameters, globals }) => (
  <Storefront {...parameters} theme={themes[globals.theme] ?? defaultTheme}>
    <Story />
  </Storefront>
);
