import { useEffect, useRef } from 'react';
import { describe, type Artwork } from './artwork';
import { draw, prepare } from './draw';

interface TemplateCanvasProps extends Artwork {
  /** Draws with fewer pixels, as for a thumbnail. */
  maxWidth?: number;
  className?: string;
}

/** A template, drawn. CSS decides how large it shows. */
export function TemplateCanvas(props: TemplateCanvasProps) {
  const { template, product, branding, maxWidth = Infinity, className } = props;
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    let isCurrent = true;
    const artwork = { template, product, branding };
    void prepare(artwork).then((pictures) => {
      const scale = Math.min(maxWidth / template.width, 1);
      if (isCurrent && canvas.current) draw(canvas.current, artwork, pictures, scale);
    });
    return () => {
      isCurrent = false;
    };
  }, [template, product, branding, maxWidth]);

  return <canvas ref={canvas} className={className} role="img" aria-label={describe(props)} />;
}
