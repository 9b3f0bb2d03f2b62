import { Image } from '../../shared/images/Image';
import { classNames } from '../../shared/ui/classNames';
import { Buttons } from '../parts/Buttons';
import { ScrollArrow } from '../parts/ScrollArrow';
import type { ShownButton, ShownImage } from '../schema/shown';
import type { SectionProps } from '../SectionList';
import styles from './Hero.module.css';

export interface HeroValue {
  image: ShownImage | null;
  logo: ShownImage | null;
  title: string;
  text: string;
  buttons: ShownButton[];
}

export function Hero({ value, pageTitle }: SectionProps<HeroValue>) {
  const { image, logo, text, buttons } = value;
  const title = value.title || pageTitle;
  const Heading = pageTitle ? 'h1' : 'h2';
  return (
    <section className={styles.hero}>
      {image && <Image image={image} alt="" sizes="100vw" isPriority className={styles.image} />}
      <div className={classNames('page-width', styles.frame)}>
        <div className={styles.panel}>
          {logo && (
            <Image image={logo} sizes="240px" fit="contain" isPriority className={styles.logo} />
          )}
          {title && <Heading className={styles.title}>{title}</Heading>}
          {text && <p className={styles.text}>{text}</p>}
          <Buttons buttons={buttons} />
        </div>
      </div>
      <ScrollArrow className={styles.arrow} />
    </section>
  );
}
