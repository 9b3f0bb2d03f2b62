import { imageUrl, type ImageSource } from '../images/imageUrl';
import { basePriceText, unitPriceText } from '../item/itemTexts';
import type { BrandingFragment, LayerFragment, ShownProductFragment } from './templates.generated';

export type Layer = Omit<LayerFragment, '__typename'>;
export type Branding = Pick<BrandingFragment, 'shop' | 'fonts'>;
export type ShownProduct = ShownProductFragment;

export interface Template {
  width: number;
  height: number;
  background: string;
  layers: readonly Layer[];
  /** The pictures that its layers name. */
  images: readonly Pick<ImageSource, 'id' | 'version' | 'extension'>[];
}

/** A template with everything that fills it. */
export interface Artwork {
  template: Template;
  product: ShownProduct | null;
  branding: Branding;
}

const LARGE_WIDTH = 1920;

function boundText(layer: Layer, { product, branding }: Artwork): string {
  if (!product) return '';
  switch (layer.binding) {
    case 'PRODUCT_NAME':
      return product.name;
    case 'PRODUCT_DESCRIPTION':
      return product.description;
    case 'PRODUCT_PRICE':
      return unitPriceText(product, branding.shop.currency);
    case 'PRODUCT_BASE_PRICE':
      return basePriceText(product, branding.shop.currency);
    case 'PRODUCT_ALLERGENS':
      return product.allergens?.join(', ') ?? '';
    default:
      return '';
  }
}

/** What a text layer says. Without its bound value, the words before that are left out too. */
export function textOf(layer: Layer, artwork: Artwork): string {
  if (layer.binding === 'NONE') return layer.text;
  const value = boundText(layer, artwork);
  return value && `${layer.text.trim()} ${value}`.trim();
}

/** The address of the picture that an image layer shows, if it has one. */
export function pictureOf(layer: Layer, { template, product, branding }: Artwork) {
  const image =
    (layer.binding === 'PRODUCT_IMAGE' && product?.images[0]) ||
    (layer.binding === 'SHOP_LOGO' && branding.shop.logo) ||
    template.images.find(({ id }) => id === layer.imageId);
  return image && imageUrl(image, template.width > LARGE_WIDTH ? 'original' : 'large');
}

export function familyOf(layer: Layer, branding: Branding): string {
  return layer.font || branding.shop.font;
}

export function visibleLayers({ layers }: Template, type?: Layer['type']): Layer[] {
  return layers.filter((layer) => !layer.isHidden && (!type || layer.type === type));
}

export function picturesOf(artwork: Artwork): string[] {
  return visibleLayers(artwork.template, 'IMAGE').flatMap(
    (layer) => pictureOf(layer, artwork) ?? [],
  );
}

/** The words of the picture, for those who cannot see it. */
export function describe(artwork: Artwork): string {
  const texts = visibleLayers(artwork.template, 'TEXT').map((layer) => textOf(layer, artwork));
  return texts.filter(Boolean).join(', ') || 'Bild';
}
