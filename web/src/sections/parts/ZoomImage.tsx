import { Image } from '../../shared/images/Image';
import { imageUrl } from '../../shared/images/imageUrl';
import { classNames } from '../../shared/ui/classNames';
import type { ShownImage } from '../schema/shown';
import styles from './ZoomImage.module.css';

interface ZoomImageProps {
  image: ShownImage;
  /** The pictures of one group can be leafed through in the lightbox. */
  group: string;
  sizes: string;
  aspectRatio?: string;
  className?: string;
}

/** A picture that opens in the lightbox. */
export function ZoomImage({ image, group, sizes, aspectRatio, className }: ZoomImageProps) {
  return (
    <a
      href={imageUrl(image, 'large')}
      data-lightbox={group}
      aria-label={image.alt ? undefined : 'Bild vergrößern'}
      className={classNames(styles.link, className)}
    >
      <Image image={image} sizes={sizes} aspectRatio={aspectRatio} />
    </a>
  );
}
