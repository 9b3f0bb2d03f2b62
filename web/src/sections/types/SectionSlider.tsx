import { IconArrowLeft, IconArrowRight } from '@tabler/icons-react';
import { useId } from 'react';
import { classNames } from '../../shared/ui/classNames';
import { IconButton } from '../../shared/ui/IconButton';
import { Intro } from '../parts/Intro';
import { Section } from '../parts/Section';
import { useStrip } from '../parts/useStrip';
import { ZoomImage } from '../parts/ZoomImage';
import type { ShownImage } from '../schema/shown';
import type { SectionProps } from '../SectionList';
import styles from './SectionSlider.module.css';

export interface SectionSliderValue {
  title: string;
  images: ShownImage[];
}

export function SectionSlider({ value: { title, images } }: SectionProps<SectionSliderValue>) {
  const { stripRef, arrowProps } = useStrip<HTMLDivElement>(images.length);
  const group = useId();
  if (!title && images.length === 0) return null;

  return (
    <Section tone="deep" width="full">
      <div className={classNames('page-width', styles.header)}>
        <Intro title={title} />
        <div className={styles.arrows}>
          <IconButton
            label="Nach links"
            icon={<IconArrowLeft />}
            variant="raised"
            {...arrowProps(-1)}
          />
          <IconButton
            label="Nach rechts"
            icon={<IconArrowRight />}
            variant="raised"
            {...arrowProps(1)}
          />
        </div>
      </div>
      <div ref={stripRef} className={styles.strip}>
        {images.map((image, index) => (
          <ZoomImage key={index} image={image} group={group} sizes="640px" />
        ))}
      </div>
    </Section>
  );
}
