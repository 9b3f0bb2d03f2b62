/** What it takes to address and lay out an image. */
export interface ImageSource {
  id: string;
  version: number;
  extension: string;
  alt: string;
  width: number;
  height: number;
}

const widths = [
  ['icon', 64],
  ['thumbnail', 128],
  ['tiny', 256],
  ['small', 640],
  ['medium', 1280],
  ['large', 1920],
  ['original', Infinity],
] as const;

export type Rendition = (typeof widths)[number][0] | 'default' | 'slider' | 'gallery';

export function imageUrl(
  image: Pick<ImageSource, 'id' | 'version' | 'extension'>,
  rendition: Rendition = 'default',
): string {
  return `/image/${rendition}/${image.id}-${image.version}.${image.extension}`;
}

/** The renditions by their real width: none is enlarged, and the original is the last resort. */
export function imageSrcSet(image: ImageSource): string {
  const candidates: string[] = [];
  for (const [rendition, width] of widths) {
    candidates.push(`${imageUrl(image, rendition)} ${Math.min(width, image.width)}w`);
    if (width >= image.width) break;
  }
  return candidates.join(', ');
}
