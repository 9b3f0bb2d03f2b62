import type { LayerAlignment } from '../api/schema.generated';
import {
  familyOf,
  pictureOf,
  picturesOf,
  textOf,
  visibleLayers,
  type Artwork,
  type Layer,
} from './artwork';
import { fontStack, loadFont, loadPicture } from './assets';
import { fitText, LINE_HEIGHT } from './fitText';

// The editor, the PNG and the TVs all draw with this file, so that they cannot differ.

type Context = CanvasRenderingContext2D;
type Pictures = Map<string | undefined, HTMLImageElement | undefined>;

const MEASURING_SIZE = 100;
const shares: Record<LayerAlignment, number> = { START: 0, CENTER: 0.5, END: 1 };
const textAligns = { START: 'left', CENTER: 'center', END: 'right' } as const;

/** Loads the fonts and pictures that `draw` needs. */
export async function prepare(artwork: Artwork): Promise<Pictures> {
  const { template, branding } = artwork;
  const fonts = visibleLayers(template, 'TEXT').map((layer) =>
    loadFont(familyOf(layer, branding), layer.fontWeight, branding),
  );
  const pictures = picturesOf(artwork).map(async (url) => [url, await loadPicture(url)] as const);
  await Promise.all(fonts);
  return new Map(await Promise.all(pictures));
}

/** Sizes the canvas to the template, times `scale`, and paints it. */
export function draw(canvas: HTMLCanvasElement, artwork: Artwork, pictures: Pictures, scale = 1) {
  const { template } = artwork;
  canvas.width = Math.max(Math.round(template.width * scale), 1);
  canvas.height = Math.max(Math.round(template.height * scale), 1);
  const context = canvas.getContext('2d');
  if (!context) return;
  context.fillStyle = template.background;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(scale, scale);
  context.imageSmoothingQuality = 'high';

  for (const layer of visibleLayers(template)) {
    context.save();
    enterBox(context, layer);
    if (layer.type === 'TEXT') drawText(context, layer, artwork);
    if (layer.type === 'IMAGE')
      drawPicture(context, layer, pictures.get(pictureOf(layer, artwork)));
    if (layer.type === 'SHAPE') context.fill(outlineOf(layer));
    context.restore();
  }
}

/** The template at full size. It fails rather than leave a picture out. */
export async function renderPng(artwork: Artwork): Promise<Blob> {
  const pictures = await prepare(artwork);
  if ([...pictures.values()].includes(undefined)) throw new Error('a picture did not load');
  const canvas = document.createElement('canvas');
  draw(canvas, artwork, pictures);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
  if (!png) throw new Error('the browser made no PNG');
  return png;
}

/** Makes the layer's top left corner the origin. */
function enterBox(context: Context, { x, y, width, height, rotation, opacity, color }: Layer) {
  context.translate(x + width / 2, y + height / 2);
  context.rotate((rotation * Math.PI) / 180);
  context.translate(-width / 2, -height / 2);
  context.globalAlpha = opacity / 100;
  context.fillStyle = color;
}

function outlineOf({ outline, width, height, cornerRadius }: Layer): Path2D {
  const path = new Path2D();
  if (outline === 'ELLIPSE') {
    path.ellipse(width / 2, height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
    return path;
  }
  // The browsers of many TVs have no roundRect.
  const radius = Math.min(cornerRadius, width / 2, height / 2);
  path.moveTo(radius, 0);
  path.arcTo(width, 0, width, height, radius);
  path.arcTo(width, height, 0, height, radius);
  path.arcTo(0, height, 0, 0, radius);
  path.arcTo(0, 0, width, 0, radius);
  return path;
}

function drawPicture(context: Context, layer: Layer, picture?: HTMLImageElement) {
  if (!picture) return;
  const pick = layer.fit === 'COVER' ? Math.max : Math.min;
  const scale = pick(layer.width / picture.naturalWidth, layer.height / picture.naturalHeight);
  const [width, height] = [picture.naturalWidth * scale, picture.naturalHeight * scale];
  context.clip(outlineOf(layer));
  context.drawImage(picture, (layer.width - width) / 2, (layer.height - height) / 2, width, height);
}

function drawText(context: Context, layer: Layer, artwork: Artwork) {
  const family = fontStack(familyOf(layer, artwork.branding));
  context.font = `${layer.fontWeight} ${MEASURING_SIZE}px ${family}`;
  const measure = (text: string) => context.measureText(text).width / MEASURING_SIZE;
  const { lines, size } = fitText(textOf(layer, artwork), layer, layer.fontSize, measure);

  context.font = `${layer.fontWeight} ${size}px ${family}`;
  context.textAlign = textAligns[layer.align];
  const lineHeight = size * LINE_HEIGHT;
  const top = (layer.height - lines.length * lineHeight) * shares[layer.verticalAlign];
  // Capitals sit in the middle of their line, whatever the font's own idea of that is.
  const baseline = (lineHeight + context.measureText('H').actualBoundingBoxAscent) / 2;
  lines.forEach((line, index) => {
    context.fillText(line, layer.width * shares[layer.align], top + index * lineHeight + baseline);
  });
}
