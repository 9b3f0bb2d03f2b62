import type { ArgTypes, Meta, StoryObj } from '@storybook/react-vite';
import { lazy, Suspense } from 'react';
import { expect } from 'storybook/test';
import { definitionOf } from '../../web/src/sections/schema/definitions';
import type { Field } from '../../web/src/sections/schema/fields';
import { componentOf } from '../../web/src/sections/SectionList';
import { LightboxHost } from '../../web/src/shared/lightbox/LightboxHost';
import { pictures } from '../fixtures/content';
import { emptyValue, overlongValue } from './sectionValues';

type Args = Record<string, unknown>;

export type SectionStory = StoryObj<Args>;

// Only docs pages need it, so running the stories as tests does not load it.
const SectionDocs = lazy(async () => ({ default: (await import('./SectionDocs')).SectionDocs }));

function controlOf(field: Field): ArgTypes[string] {
  switch (field.type) {
    case 'boolean':
      return { control: 'boolean' };
    case 'select':
      return { control: 'inline-radio', options: field.options.map(({ value }) => value) };
    case 'image':
      return {
        control: 'select',
        options: ['none', ...Object.keys(pictures)],
      };
    case 'images':
    case 'file':
    case 'files':
    case 'group':
    case 'collection':
    case 'reference':
      return { control: 'object' };
    default:
      return { control: 'text' };
  }
}

/** An image control holds the picture's name. */
function argOf(field: Field, value: unknown): unknown {
  if (field.type !== 'image') return value;
  return Object.entries(pictures).find(([, picture]) => picture === value)?.[0] ?? 'none';
}

function valueOf(field: Field, arg: unknown): unknown {
  if (field.type !== 'image') return arg;
  return Object.entries(pictures).find(([name]) => name === arg)?.[1] ?? null;
}

async function expectNoSidewaysScroll() {
  const { scrollWidth, clientWidth } = document.documentElement;
  await expect(scrollWidth).toBeLessThanOrEqual(clientWidth);
}

/** Controls, docs page and the standard stories of a section, from its definition and one example. */
export function sectionStories<Value>(type: string, example: Value) {
  const definition = definitionOf(type);
  const Section = componentOf(type);
  if (!definition || !Section)
    throw new Error(`The section ${type} lacks a definition or a component.`);

  const root = definition.value;
  const isGroup = root.type === 'group';
  const fields = isGroup ? root.fields : [root];
  const argsOf = (value: unknown): Args =>
    Object.fromEntries(
      fields.map((field) => [
        field.name,
        argOf(field, isGroup ? (value as Args)[field.name] : value),
      ]),
    );

  const groupOf = (args: Args): Args =>
    Object.fromEntries(fields.map((field) => [field.name, valueOf(field, args[field.name])]));

  const meta = {
    args: argsOf(isGroup ? { anchor: '', ...example } : example),
    argTypes: Object.fromEntries(
      fields.map((field) => [field.name, { description: field.label, ...controlOf(field) }]),
    ),
    render: (args, { viewMode, name }) => (
      <div data-section={type}>
        <Section value={isGroup ? groupOf(args) : args[root.name]} pageTitle="Titel der Seite" />
        {/* The stories of a docs page share one document, and so one lightbox. */}
        {(viewMode === 'story' || name === 'Typical') && <LightboxHost />}
      </div>
    ),
    parameters: {
      layout: 'fullscreen',
      docs: {
        page: () => (
          <Suspense>
            <SectionDocs definition={definition} />
          </Suspense>
        ),
      },
    },
  } satisfies Meta<Args>;

  const typical: SectionStory = {
    // Ties the component's type, which the example must fit, to the definition.
    async play() {
      const given = isGroup ? Object.keys({ ...example, anchor: '' }) : [root.name];
      await expect(given.sort()).toEqual(fields.map(({ name }) => name).sort());
    },
  };
  const empty: SectionStory = {
    args: argsOf(emptyValue(root)),
    parameters: { docs: { description: { story: 'As just added, with nothing entered.' } } },
  };
  const overlong: SectionStory = {
    args: argsOf(overlongValue(root, isGroup ? { anchor: '', ...example } : example)),
    globals: { viewport: { value: 'phone' } },
    play: expectNoSidewaysScroll,
  };
  const phone: SectionStory = {
    globals: { viewport: { value: 'phone' } },
    // A docs page has no viewport to narrow.
    parameters: { docs: { disable: true } },
    play: expectNoSidewaysScroll,
  };
  return { meta, typical, empty, overlong, phone };
}
