import type { Branding } from './artwork';

const MOST_PICTURES = 60;

const pictures = new Map<string, Promise<HTMLImageElement | undefined>>();
const styleSheets = new Map<string, Promise<void>>();

/** Resolves to nothing for a picture that cannot be loaded, and tries again the next time. */
export function loadPicture(url: string): Promise<HTMLImageElement | undefined> {
  const known = pictures.get(url);
  if (known) return known;
  const loading = new Promise<HTMLImageElement | undefined>((resolve) => {
    const picture = new Image();
    picture.onload = () => resolve(picture);
    picture.onerror = () => {
      pictures.delete(url);
      resolve(undefined);
    };
    picture.src = url;
  });
  // A TV runs for months, and must not collect every picture that it ever showed.
  if (pictures.size >= MOST_PICTURES) pictures.clear();
  pictures.set(url, loading);
  return loading;
}

/** The style sheet that declares a family: the owner's own, or one of the built-in ones. */
export function styleSheetOf(family: string, { shop, fonts }: Branding): string | undefined {
  if (family === shop.font && shop.fontUrl) return shop.fontUrl;
  return fonts.find((font) => font.family === family)?.url;
}

function loadStyleSheet(href: string): Promise<void> {
  const known = styleSheets.get(href);
  if (known) return known;
  const loading = new Promise<void>((resolve) => {
    const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
    link.onload = () => resolve();
    link.onerror = () => {
      styleSheets.delete(href);
      link.remove();
      resolve();
    };
    document.head.append(link);
  });
  styleSheets.set(href, loading);
  return loading;
}

export function fontStack(family: string): string {
  return `"${family.replace(/["\\]/g, '')}", sans-serif`;
}

/** A canvas does not wait for a font. One that cannot be loaded gives way to the fallback. */
export async function loadFont(family: string, weight: number, branding: Branding) {
  const styleSheet = styleSheetOf(family, branding);
  if (styleSheet) await loadStyleSheet(styleSheet);
  await document.fonts.load(`${weight} 16px ${fontStack(family)}`).catch(() => undefined);
}
