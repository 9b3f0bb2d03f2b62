import { useQuery } from '@apollo/client/react';
import { IconSpeakerphone } from '@tabler/icons-react';
import { imageUrl } from '../../shared/images/imageUrl';
import { openLightbox } from '../../shared/lightbox/LightboxHost';
import { Button } from '../../shared/ui/Button';
import type { ShownImage } from '../schema/shown';
import { NewsDocument } from './NewsButton.generated';
import styles from './NewsButton.module.css';

function imagesIn(value: unknown): ShownImage[] {
  if (typeof value !== 'object' || value === null) return [];
  const isImage = 'width' in value && 'extension' in value;
  return isImage ? [value as ShownImage] : Object.values(value).flatMap(imagesIn);
}

/** Opens the pictures of the block `news`. Without any there is no button. */
export function NewsButton() {
  const images = imagesIn(useQuery(NewsDocument).data?.storeBlock?.content);
  if (images.length === 0) return null;

  const open = () =>
    openLightbox(
      images.map((image) => ({ src: imageUrl(image, 'large'), type: 'image', alt: image.alt })),
    );
  return (
    <div className={styles.corner}>
      <Button variant="secondary" icon={<IconSpeakerphone />} aria-haspopup="dialog" onClick={open}>
        News
      </Button>
    </div>
  );
}
