import { Image } from '../../shared/images/Image';
import { classNames } from '../../shared/ui/classNames';
import type { ShownImage } from '../schema/shown';
import styles from './PageHeader.module.css';

interface PageHeaderProps {
  title: string;
  text?: string;
  image?: ShownImage | null;
  as?: 'h1' | 'h2';
}

/** The title of a sub page. On a picture it gets a panel, so that it reads on any photo. */
export function PageHeader({ title, text, image, as: Heading = 'h1' }: PageHeaderProps) {
  return (
    <div className={image ? styles.pictured : styles.plain}>
      {image && <Image image={image} alt="" sizes="100vw" isPriority className={styles.image} />}
      {(title || text) && (
        <div className={classNames('page-width', styles.frame)}>
          <div className={styles.panel}>
            {title && <Heading className={styles.title}>{title}</Heading>}
            {text && <p className={styles.text}>{text}</p>}
          </div>
        </div>
      )}
    </div>
  );
}
