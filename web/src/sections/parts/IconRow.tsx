import { Image } from '../../shared/images/Image';
import { classNames } from '../../shared/ui/classNames';
import type { ShownImage } from '../schema/shown';
import styles from './IconRow.module.css';

/** A small picture, such as a pictogram or a seal, that is never cropped. */
export function Icon({ image, alt }: { image: ShownImage; alt?: string }) {
  return <Image image={image} alt={alt} sizes="72px" fit="contain" className={styles.icon} />;
}

interface IconRowProps {
  icons: { image: ShownImage | null; label?: string }[];
  isCentered?: boolean;
}

export function IconRow({ icons, isCentered }: IconRowProps) {
  if (icons.length === 0) return null;
  return (
    <ul className={classNames(styles.row, isCentered && styles.centered)}>
      {icons.map(({ image, label }, index) => (
        <li key={index}>
          {image && <Icon image={image} alt={label ? '' : undefined} />}
          {label}
        </li>
      ))}
    </ul>
  );
}
