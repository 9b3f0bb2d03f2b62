import type { Meta, StoryObj } from '@storybook/react-vite';
import type { CSSProperties } from 'react';
import { defaultTheme, themeVariables, type Theme } from '../../web/src/shared/styles/theme';
import { Column, Row } from '../support/layout';

const meta = {
  title: 'Shared/Design tokens',
  args: defaultTheme,
  argTypes: { primaryColor: { control: 'color' }, secondaryColor: { control: 'color' } },
} satisfies Meta<Theme>;

export default meta;
type Story = StoryObj<Theme>;

/** Each ground, with the text colour that belongs on it. */
const pairs = [
  ['action', 'on-action'],
  ['accent-soft', 'accent'],
  ['accent-deep', 'surface'],
  ['secondary', 'on-secondary'],
  ['surface', 'text'],
  ['fill', 'text-muted'],
  ...['success', 'warning', 'error', 'info'].map((tone) => [`${tone}-soft`, tone]),
];

function Tile({ style, children }: { style: CSSProperties; children: string }) {
  return (
    <div style={{ width: 220, padding: 20, borderRadius: 'var(--radius)', ...style }}>
      {children}
    </div>
  );
}

/** Pick any colours in the controls: the derived shades stay readable. */
export const Colours: Story = {
  render: (theme) => (
    <div style={themeVariables(theme)}>
      <Row>
        {pairs.map(([ground, text]) => (
          <Tile
            key={ground}
            style={{ background: `var(--color-${ground})`, color: `var(--color-${text})` }}
          >
            {`${text} on ${ground}`}
          </Tile>
        ))}
      </Row>
    </div>
  ),
};

export const TextSizes: Story = {
  render: () => (
    <Column>
      {['3xl', '2xl', 'xl', 'lg', 'md', 'sm', 'xs'].map((size) => (
        <p key={size} style={{ fontSize: `var(--text-${size})` }}>
          --text-{size}
        </p>
      ))}
    </Column>
  ),
};

export const Spacing: Story = {
  render: () => (
    <Column>
      {[1, 2, 3, 4, 5, 6, 8, 10, 12, 16].map((step) => (
        <p
          key={step}
          style={{ borderLeft: `var(--space-${step}) solid var(--color-primary)`, paddingLeft: 8 }}
        >
          --space-{step}
        </p>
      ))}
    </Column>
  ),
};

export const RadiiAndShadows: Story = {
  render: () => (
    <Row>
      {['--radius-sm', '--radius', '--radius-lg', '--radius-pill'].map((name) => (
        <Tile key={name} style={{ borderRadius: `var(${name})`, background: 'var(--color-fill)' }}>
          {name}
        </Tile>
      ))}
      {['--shadow-sm', '--shadow-md', '--shadow-lg'].map((name) => (
        <Tile key={name} style={{ boxShadow: `var(${name})` }}>
          {name}
        </Tile>
      ))}
    </Row>
  ),
};
