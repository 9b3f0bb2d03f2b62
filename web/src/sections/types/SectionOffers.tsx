import { RichText } from '../../shared/richtext/RichText';
import { Card, CardList } from '../parts/Card';
import { DownloadButton } from '../parts/DownloadButton';
import { Icon, IconRow } from '../parts/IconRow';
import { entryHeading, Intro } from '../parts/Intro';
import { Section } from '../parts/Section';
import type { ShownFile, ShownImage } from '../schema/shown';
import type { SectionProps } from '../SectionList';
import styles from './SectionOffers.module.css';

export interface SectionOffersValue {
  title: string;
  text: string;
  columns: {
    icon: ShownImage | null;
    title: string;
    text: string;
    downloads: { label: string; file: ShownFile | null }[];
  }[];
  icons: ShownImage[];
}

export function SectionOffers({ value }: SectionProps<SectionOffersValue>) {
  const Heading = entryHeading(value.title);
  return (
    <Section tone="soft">
      <Intro title={value.title} text={value.text} isCentered />
      <CardList hasColumns>
        {value.columns.map(({ icon, title, text, downloads }, index) => (
          <Card key={index}>
            {icon && <Icon image={icon} alt="" />}
            {title && <Heading>{title}</Heading>}
            {text && <RichText html={text} />}
            <div className={styles.downloads}>
              {downloads.map(
                ({ label, file }, position) =>
                  file && <DownloadButton key={position} file={file} label={label} />,
              )}
            </div>
          </Card>
        ))}
      </CardList>
      <IconRow icons={value.icons.map((image) => ({ image }))} isCentered />
    </Section>
  );
}
