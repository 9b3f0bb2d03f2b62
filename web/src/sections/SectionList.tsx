import { RichText } from '../shared/richtext/RichText';
import type { PageContentFragment } from '../shared/shop/shop.generated';

/** The sections of a page or block, in order. */
export function SectionList({ content }: { content: PageContentFragment }) {
  return content.body.map(
    ({ type, value }, index) =>
      type === 'wysiwyg' && typeof value === 'string' && <RichText key={index} html={value} />,
  );
}
