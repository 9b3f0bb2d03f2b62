import type { ReactNode } from 'react';
import { RichText } from '../../shared/richtext/RichText';
import { classNames } from '../../shared/ui/classNames';
import { Buttons, hasTarget } from './Buttons';
import type { ShownButton } from '../schema/shown';
import styles from './Intro.module.css';

export interface IntroValue {
  subtitle?: string;
  title: string;
  /** Sanitised HTML. */
  text?: string;
  buttons?: ShownButton[];
}

interface IntroProps extends IntroValue {
  icon?: ReactNode;
  isCentered?: boolean;
}

/** How a section begins: titles, text and buttons, each only if there is one. */
export function Intro({ subtitle, title, text, buttons = [], icon, isCentered }: IntroProps) {
  if (!subtitle && !title && !text && !icon && !buttons.some(hasTarget)) return null;
  return (
    <div className={classNames(styles.intro, isCentered && styles.centered)}>
      {icon}
      {subtitle && <p className={styles.subtitle}>{subtitle}</p>}
      {title && <h2 className={styles.title}>{title}</h2>}
      {text && <RichText html={text} className={styles.text} />}
      <Buttons buttons={buttons} className={styles.buttons} />
    </div>
  );
}

/** The heading level for the entries of a section, which must not skip a missing title. */
export function entryHeading(sectionTitle: string) {
  return sectionTitle ? 'h3' : 'h2';
}
