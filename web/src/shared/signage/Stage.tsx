import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { ScreenOrientation } from '../api/schema.generated';
import type { Branding } from '../templates/artwork';
import { fontStack, loadFont } from '../templates/assets';
import styles from './Stage.module.css';

/** Slides are laid out for this many pixels along the shorter side, and scaled to the screen. */
const SHORT_SIDE = 1080;

const turns: Record<ScreenOrientation, number> = {
  LANDSCAPE: 0,
  PORTRAIT: 90,
  PORTRAIT_FLIPPED: -90,
};

interface StageProps {
  branding?: Branding;
  orientation?: ScreenOrientation;
  children: (isPortrait: boolean) => ReactNode;
}

/** Fills its parent with a surface on which a slide looks the same at any resolution. */
export function Stage({ branding, orientation = 'LANDSCAPE', children }: StageProps) {
  const frame = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = frame.current!;
    const measure = () => setRoom({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (branding) void loadFont(branding.shop.font, 700, branding);
  }, [branding]);

  // A TV that turns the picture by itself reports an upright window.
  const degrees = room.width > room.height ? turns[orientation] : 0;
  const scale = Math.min(room.width, room.height) / SHORT_SIDE;
  const width = (degrees ? room.height : room.width) / scale;
  const height = (degrees ? room.width : room.height) / scale;
  const style = {
    width,
    height,
    '--stage-height': `${height}px`,
    transform: `translate(-50%, -50%) rotate(${degrees}deg) scale(${scale})`,
    fontFamily: branding && fontStack(branding.shop.font),
  };
  return (
    <div ref={frame} className={styles.frame}>
      {scale > 0 && (
        <div className={styles.stage} style={style} data-portrait={height > width || undefined}>
          {children(height > width)}
        </div>
      )}
    </div>
  );
}
