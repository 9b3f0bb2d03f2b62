import { classNames } from '../../shared/ui/classNames';
import { Intro, type IntroValue } from '../parts/Intro';
import { ScrollArrow } from '../parts/ScrollArrow';
import { Section } from '../parts/Section';
import { Slider } from '../parts/Slider';
import type { ShownImage } from '../schema/shown';
import type { SectionProps } from '../SectionList';
import styles from './SectionColumnsTextImage.module.css';

export interface SectionColumnsTextImageValue extends IntroValue {
  images: ShownImage[];
  imageSide: 'left' | 'right' | '';
  hasScrollArrow: boolean;
}

export function SectionColumnsTextImage({ value }: SectionProps<SectionColumnsTextImageValue>) {
  const { images, imageSide, hasScrollArrow } = value;
  return (
    <Section>
      <div className={classNames(styles.columns, imageSide === 'left' && styles.reversed)}>
        <Intro {...value} />
        {images.length > 0 && <Slider images={images} />}
      </div>
      {hasScrollArrow && <ScrollArrow className={styles.arrow} />}
    </Section>
  );
}
