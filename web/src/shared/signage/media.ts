import { imageUrl, type ImageSource } from '../images/imageUrl';
import { familyOf, picturesOf, visibleLayers, type Branding } from '../templates/artwork';
import { styleSheetOf } from '../templates/assets';
import type { Slide } from './playlist';

// Slides take their addresses from here, so that a TV stores exactly what it will ask for.

export const screenPicture = (image: ImageSource) => imageUrl(image, 'large');
export const smallPicture = (image: ImageSource) => imageUrl(image, 'small');

/** The pictures and videos that slides show. */
export function mediaOf(slides: readonly Slide[], branding: Branding): string[] {
  const urls = slides.flatMap(({ image, template, product, category, isCompact, videoUrl }) => [
    image && screenPicture(image),
    videoUrl,
    ...(template ? picturesOf({ template, product, branding }) : []),
    ...(category && !isCompact ? category.products : []).map(
      ({ images: [first] }) => first && smallPicture(first),
    ),
  ]);
  const { logo } = branding.shop;
  return distinct([logo && smallPicture(logo), ...urls]);
}

/** The style sheets of the fonts that slides use. */
export function styleSheetsOf(slides: readonly Slide[], branding: Branding): string[] {
  const texts = slides.flatMap(({ template }) => (template ? visibleLayers(template, 'TEXT') : []));
  const families = [branding.shop.font, ...texts.map((layer) => familyOf(layer, branding))];
  return distinct(families.map((family) => styleSheetOf(family, branding)));
}

function distinct(urls: (string | null | undefined)[]): string[] {
  return [...new Set(urls.flatMap((url) => url ?? []))];
}
