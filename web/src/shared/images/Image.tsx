import { classNames } from '../ui/classNames';
import styles from './Image.module.css';
import { imageSrcSet, imageUrl, type ImageSource } from './imageUrl';

interface ImageProps {
  image: ImageSource;
  /** How wide it is shown, as in the `sizes` attribute. */
  sizes: string;
  /** Crops to a ratio such as `16 / 9`; the image's own by default. */
  aspectRatio?: string;
  fit?: 'cover' | 'contain';
  /** Replaces the stored text; empty where the picture only decorates. */
  alt?: string;
  /** For the picture that dominates the first screen. All others load lazily. */
  isPriority?: boolean;
  className?: string;
}

/** A responsive image whose box is known before it loads, so that nothing jumps. */
export function Image(props: ImageProps) {
  const { image, sizes, aspectRatio, fit = 'cover', alt, isPriority, className } = props;
  return (
    <img
      loading={isPriority ? 'eager' : 'lazy'}
      fetchPriority={isPriority ? 'high' : undefined}
      decoding="async"
      sizes={sizes}
      srcSet={imageSrcSet(image)}
      src={imageUrl(image)}
      width={image.width}
      height={image.height}
      alt={alt ?? image.alt}
      className={classNames(styles.image, styles[fit], className)}
      style={{ aspectRatio }}
    />
  );
}
