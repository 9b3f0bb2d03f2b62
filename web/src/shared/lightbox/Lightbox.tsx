import { IconChevronLeft, IconChevronRight, IconX } from '@tabler/icons-react';
import { useRef, useState } from 'react';
import { IconButton } from '../ui/IconButton';
import { useModal } from '../ui/useModal';
import styles from './Lightbox.module.css';

export interface LightboxImage {
  src: string;
  type: 'image' | 'video';
  alt: string;
}

interface LightboxProps {
  images: LightboxImage[];
  startIndex: number;
  onClose: () => void;
}

const keySteps: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
};
const SWIPE_DISTANCE = 60;

/** Pictures at full size, one at a time. Moving past either end closes it. */
export function Lightbox({ images, startIndex, onClose }: LightboxProps) {
  const [index, setIndex] = useState(startIndex);
  const swipeStart = useRef<number | undefined>(undefined);
  const image = images[index];

  function move(step: number) {
    if (images[index + step]) setIndex(index + step);
    else onClose();
  }

  return (
    <dialog
      ref={useModal()}
      aria-label="Bildansicht"
      className={styles.lightbox}
      onCancel={onClose}
      onClick={(event) => event.target === event.currentTarget && onClose()}
      onKeyDown={({ key }) => keySteps[key] && move(keySteps[key])}
      onTouchStart={({ touches }) => {
        // A second finger means zooming.
        swipeStart.current = touches.length === 1 ? touches[0]?.clientX : undefined;
      }}
      onTouchEnd={({ changedTouches }) => {
        const end = changedTouches[0]?.clientX ?? 0;
        const distance = (swipeStart.current ?? end) - end;
        if (Math.abs(distance) > SWIPE_DISTANCE) move(Math.sign(distance));
      }}
    >
      <IconButton label="Schließen" icon={<IconX />} className={styles.close} onClick={onClose} />
      {image?.type === 'video' && (
        <video key={image.src} src={image.src} controls className={styles.media} />
      )}
      {image?.type === 'image' && (
        <img key={image.src} src={image.src} alt={image.alt} className={styles.media} />
      )}
      <div className={styles.controls}>
        <IconButton label="Vorheriges Bild" icon={<IconChevronLeft />} onClick={() => move(-1)} />
        <p aria-live="polite">
          Bild {index + 1} von {images.length}
        </p>
        <IconButton label="Nächstes Bild" icon={<IconChevronRight />} onClick={() => move(1)} />
      </div>
    </dialog>
  );
}
