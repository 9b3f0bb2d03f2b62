import { classNames } from '../ui/classNames';
import styles from './prose.module.css';
import { useAppLinks } from './useAppLinks';

interface RichTextProps {
  /** HTML that the server has sanitised. Never pass anything else. */
  html: string;
  className?: string;
}

export function RichText({ html, className }: RichTextProps) {
  return (
    <div
      className={classNames(styles.prose, className)}
      onClick={useAppLinks()}
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}
