import { randomId } from '@mantine/hooks';
import type { LayerBinding, LayerType } from '../../shared/api/schema.generated';
import { excerpt } from '../../shared/format/text';
import type { Layer } from '../../shared/templates/artwork';
import type { ImageTemplateFormFragment } from './templates.generated';

/** Stored layers have no ids, yet a row must keep its focus when it moves. */
export type KeyedLayer = Layer & { key: string };

export interface TemplateValues {
  name: string;
  identifier: string;
  width: number;
  height: number;
  background: string;
  layers: KeyedLayer[];
}

export const blank: TemplateValues = {
  name: '',
  identifier: '',
  width: 1920,
  height: 1080,
  background: '#FFFFFF',
  layers: [],
};

export function toValues(template: ImageTemplateFormFragment): TemplateValues {
  const { name, identifier, width, height, background } = template;
  const layers = template.layers.map(({ __typename, ...layer }, index) => ({
    ...layer,
    key: String(index),
  }));
  return { name, identifier, width, height, background, layers };
}

export function toInput(values: TemplateValues) {
  return { ...values, layers: values.layers.map(({ key, ...layer }) => layer) };
}

export const textBindings = {
  NONE: 'Eigener Text',
  PRODUCT_NAME: 'Produktname',
  PRODUCT_DESCRIPTION: 'Beschreibung',
  PRODUCT_PRICE: 'Preis',
  PRODUCT_BASE_PRICE: 'Grundpreis (je kg oder l)',
  PRODUCT_ALLERGENS: 'Allergene',
};

export const imageBindings = {
  NONE: 'Eigenes Bild',
  PRODUCT_IMAGE: 'Produktbild',
  SHOP_LOGO: 'Logo',
};

export function nameOf({ name, type, binding, text, outline }: Layer): string {
  if (name) return name;
  if (binding !== 'NONE') return { ...textBindings, ...imageBindings }[binding];
  if (type === 'SHAPE') return outline === 'ELLIPSE' ? 'Ellipse' : 'Rechteck';
  return type === 'IMAGE' ? 'Bild' : excerpt(text.trim(), 32) || 'Text';
}

/** A layer in the middle of the template, at a size that suits it. */
export function newLayer(
  template: { width: number; height: number },
  wanted: { type: LayerType; binding: LayerBinding; color: string },
): KeyedLayer {
  const { type, binding } = wanted;
  const unit = Math.max(Math.round(Math.min(template.width, template.height) / 18), 1);
  const [width, height] = type === 'TEXT' ? [14 * unit, 3 * unit] : [8 * unit, 8 * unit];
  const texts: Partial<Record<LayerBinding, string>> = {
    NONE: 'Ihr Text',
    PRODUCT_ALLERGENS: 'Allergene:',
  };
  return {
    ...wanted,
    key: randomId(),
    name: '',
    x: Math.round((template.width - width) / 2),
    y: Math.round((template.height - height) / 2),
    width,
    height,
    rotation: 0,
    opacity: 100,
    isHidden: false,
    isLocked: false,
    text: (type === 'TEXT' && texts[binding]) || '',
    font: '',
    fontWeight: 700,
    fontSize: Math.max(Math.round(1.6 * unit), 4),
    align: 'CENTER',
    verticalAlign: 'CENTER',
    imageId: null,
    fit: binding === 'SHOP_LOGO' ? 'CONTAIN' : 'COVER',
    outline: 'RECTANGLE',
    cornerRadius: 0,
  };
}
