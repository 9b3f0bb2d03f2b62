import { useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useMinWidth } from '../../shared/styles/breakpoints';
import { Button } from '../../shared/ui/Button';
import { Intro, type IntroValue } from '../parts/Intro';
import { Section } from '../parts/Section';
import { ZoomImage } from '../parts/ZoomImage';
import type { ShownImage } from '../schema/shown';
import type { SectionProps } from '../SectionList';
import styles from './SectionGallery.module.css';

const FIRST_ON_MOBILE = 4;
const FIRST_ON_DESKTOP = 8;

export interface SectionGalleryValue extends IntroValue {
  images: ShownImage[];
}

export function SectionGallery({ value }: SectionProps<SectionGalleryValue>) {
  const { images } = value;
  const [showsAll, setShowsAll] = useState(false);
  const limit = useMinWidth('tablet') ? FIRST_ON_DESKTOP : FIRST_ON_MOBILE;
  const grid = useRef<HTMLUListElement>(null);
  const group = useId();

  function showAll() {
    flushSync(() => setShowsAll(true));
    // The button is gone, so the keyboard goes on at the first new picture.
    grid.current?.querySelectorAll('a')[limit]?.focus({ preventScroll: true });
  }

  return (
    <Section>
      <Intro {...value} isCentered />
      {images.length > 0 && (
        <ul ref={grid} className={styles.grid}>
          {images.map((image, index) => (
            <li key={index} hidden={!showsAll && index >= limit}>
              <ZoomImage
                image={image}
                group={group}
                sizes="(min-width: 720px) 400px, 66vw"
                aspectRatio="1"
              />
            </li>
          ))}
        </ul>
      )}
      {!showsAll && images.length > limit && (
        <Button variant="secondary" size="lg" className={styles.more} onClick={showAll}>
          Alle Bilder anzeigen
        </Button>
      )}
    </Section>
  );
}
