import type { ReactNode } from 'react';
import { Image } from '../../shared/images/Image';
import type { ImageSource } from '../../shared/images/imageUrl';
import { RichText } from '../../shared/richtext/RichText';
import { useShop } from '../../shared/shop/ShopContext';
import { classNames } from '../../shared/ui/classNames';
import styles from './Hero.module.css';

export interface Division {
  title: string;
  /** Sanitised HTML. */
  description: string;
}

interface HeroProps {
  division?: Division;
  image?: ImageSource;
  children?: ReactNode;
}

/** The opening of the start page, in the organisation's words or else the shop's. */
export function Hero({ division, image, children }: HeroProps) {
  const { settings } = useShop();
  return (
    <div className={styles.hero}>
      <div className={classNames('page-width', styles.columns)}>
        <div className={styles.text}>
          <h1>{division?.title || settings.title || settings.shopName}</h1>
          {division?.description ? (
            <RichText html={division.description} className={styles.lead} />
          ) : (
            settings.description && <p className={styles.lead}>{settings.description}</p>
          )}
          {children}
        </div>
        {image && (
          <Image
            image={image}
            sizes="(min-width: 1024px) 600px, 100vw"
            aspectRatio="16 / 9"
            isPriority
            className={styles.image}
          />
        )}
      </div>
    </div>
  );
}
