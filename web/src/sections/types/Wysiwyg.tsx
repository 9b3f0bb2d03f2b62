import { RichText } from '../../shared/richtext/RichText';
import { Section } from '../parts/Section';
import type { SectionProps } from '../SectionList';
import styles from './Wysiwyg.module.css';

export function Wysiwyg({ value }: SectionProps<string>) {
  return (
    <Section width="text">{value && <RichText html={value} className={styles.text} />}</Section>
  );
}
