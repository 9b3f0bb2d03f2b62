import { Fragment } from 'react';
import { WithAside } from '../parts/Aside';
import { Buttons } from '../parts/Buttons';
import { Icon, IconRow } from '../parts/IconRow';
import { entryHeading, Intro, type IntroValue } from '../parts/Intro';
import { Section } from '../parts/Section';
import type { ShownButton, ShownImage } from '../schema/shown';
import type { SectionProps } from '../SectionList';

export interface SectionAboutValue extends IntroValue {
  icon: ShownImage | null;
  icons: { image: ShownImage | null; label: string }[];
  notice: { title: string; items: (ShownButton & { text: string })[] };
}

export function SectionAbout({ value }: SectionProps<SectionAboutValue>) {
  const { icon, title, text, icons, notice } = value;
  const Heading = entryHeading(title);
  const aside = (notice.title || notice.items.length > 0) && (
    <>
      {notice.title && <Heading>{notice.title}</Heading>}
      {notice.items.map((item, index) => (
        <Fragment key={index}>
          {item.text && <p>{item.text}</p>}
          <Buttons buttons={[item]} />
        </Fragment>
      ))}
    </>
  );
  return (
    <Section>
      <WithAside aside={aside}>
        <Intro title={title} text={text} icon={icon && <Icon image={icon} alt="" />} />
        <IconRow icons={icons} />
      </WithAside>
    </Section>
  );
}
