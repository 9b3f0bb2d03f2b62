import { useId } from 'react';
import { DownloadButton } from '../parts/DownloadButton';
import { Intro, type IntroValue } from '../parts/Intro';
import { Section } from '../parts/Section';
import { ZoomImage } from '../parts/ZoomImage';
import type { ShownFile, ShownImage } from '../schema/shown';
import type { SectionProps } from '../SectionList';
import styles from './SectionContent.module.css';

export interface SectionContentValue extends IntroValue {
  images: ShownImage[];
  files: ShownFile[];
}

export function SectionContent({ value }: SectionProps<SectionContentValue>) {
  const { images, files } = value;
  const group = useId();
  const isSingle = images.length === 1;
  return (
    <Section>
      <Intro {...value} isCentered />
      {images.length > 0 && (
        <div className={isSingle ? styles.single : styles.images}>
          {images.map((image, index) => (
            <ZoomImage
              key={index}
              image={image}
              group={group}
              sizes={isSingle ? '(min-width: 720px) 900px, 100vw' : '400px'}
              aspectRatio={isSingle ? undefined : '4 / 3'}
            />
          ))}
        </div>
      )}
      {files.length > 0 && (
        <div className={styles.files}>
          {files.map((file, index) => (
            <DownloadButton key={index} file={file} />
          ))}
        </div>
      )}
    </Section>
  );
}
