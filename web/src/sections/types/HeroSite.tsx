import { PageHeader } from '../parts/PageHeader';
import type { ShownImage } from '../schema/shown';
import type { SectionProps } from '../SectionList';

export interface HeroSiteValue {
  image: ShownImage | null;
  title: string;
  text: string;
}

export function HeroSite({ value, pageTitle = '' }: SectionProps<HeroSiteValue>) {
  return <PageHeader {...value} title={value.title || pageTitle} as={pageTitle ? 'h1' : 'h2'} />;
}
