import type { CSSProperties } from 'react';
import { classNames } from './classNames';
import styles from './Skeleton.module.css';

interface SkeletonProps extends Pick<CSSProperties, 'width' | 'height'> {
  className?: string;
}

/** Holds the place of content that is still loading. */
export function Skeleton({ width, height, className }: SkeletonProps) {
  return (
    <span
      aria-hidden
      className={classNames(styles.skeleton, className)}
      style={{ width, height }}
    />
  );
}
