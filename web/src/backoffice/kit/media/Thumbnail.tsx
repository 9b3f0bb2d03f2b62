import { IconPhoto } from '@tabler/icons-react';
import { imageUrl } from '../../../shared/images/imageUrl';
import type { ThumbnailFragment } from './media.generated';
import styles from './Media.module.css';

/** The small picture before a name in a list. */
export function Thumbnail({ image }: { image?: ThumbnailFragment | null }) {
  return (
    <span className={styles.thumbnail}>
      {image ? (
        <img src={imageUrl(image, 'thumbnail')} alt="" loading="lazy" />
      ) : (
        <IconPhoto size={18} stroke={1.5} />
      )}
    </span>
  );
}
