import type { ShownBlock } from '../schema/shown';
import { SectionList, type SectionProps } from '../SectionList';

export interface SectionBlockValue {
  block: ShownBlock | null;
}

export function SectionBlock({ value: { block } }: SectionProps<SectionBlockValue>) {
  return block && <SectionList content={block} isNested />;
}
