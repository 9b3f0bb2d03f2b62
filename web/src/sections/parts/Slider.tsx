import { IconPlayerPause, IconPlayerPlay } from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import { Image } from '../../shared/images/Image';
import { IconButton } from '../../shared/ui/IconButton';
import type { ShownImage } from '../schema/shown';
import styles from './Slider.module.css';

const SLIDE_MS = 5000;

/** Pictures that take turns. A dot shows its picture and gives it the full time. */
export function Slider({ images }: { images: ShownImage[] }) {
  // An object, so that choosing the picture on show also restarts the timer.
  const [slide, setSlide] = useState({ index: 0 });
  const [isPaused, setIsPaused] = useState(false);
  const count = images.length;
  const current = slide.index % count;

  useEffect(() => {
    if (count < 2 || isPaused) return;
    const timer = setTimeout(() => setSlide({ index: (slide.index + 1) % count }), SLIDE_MS);
    return () => clearTimeout(timer);
  }, [slide, count, isPaused]);

  return (
    <div role="group" aria-roledescription="Diashow" aria-label="Bilder">
      <div className={styles.slides}>
        {images.map((image, index) => (
          <div key={index} aria-hidden={index !== current}>
            <Image image={image} sizes="(min-width: 1024px) 600px, 100vw" aspectRatio="4 / 3" />
          </div>
        ))}
      </div>
      {count > 1 && (
        <div className={styles.controls}>
          {images.map((_, index) => (
            <button
              key={index}
              type="button"
              aria-label={`Bild ${index + 1} von ${count}`}
              aria-current={index === current}
              className={styles.dot}
              onClick={() => setSlide({ index })}
            />
          ))}
          <IconButton
            label={isPaused ? 'Bildwechsel fortsetzen' : 'Bildwechsel anhalten'}
            icon={isPaused ? <IconPlayerPlay /> : <IconPlayerPause />}
            onClick={() => setIsPaused(!isPaused)}
          />
        </div>
      )}
    </div>
  );
}
