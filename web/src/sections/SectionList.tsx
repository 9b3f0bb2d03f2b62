import type { ComponentType } from 'react';
import { ErrorBoundary } from '../shared/ui/ErrorBoundary';
import type { ShownContent } from './schema/shown';

export interface SectionProps<Value> {
  /** The definition's fields, as the server prepared them for display. */
  value: Value;
  /** Given to a section that opens its page, which then shows the page's only `<h1>`. */
  pageTitle?: string;
}

type SectionComponent = ComponentType<SectionProps<unknown>>;

const modules = import.meta.glob<Record<string, SectionComponent>>('./types/*.tsx', {
  eager: true,
});

/** The type `sectionGallery` is shown by `SectionGallery` in types/SectionGallery.tsx. */
export function componentOf(type: string): SectionComponent | undefined {
  const name = type.charAt(0).toUpperCase() + type.slice(1);
  return modules[`./types/${name}.tsx`]?.[name];
}

function anchorOf(value: unknown): string | undefined {
  const isGroup = typeof value === 'object' && value !== null;
  return isGroup && 'anchor' in value && value.anchor ? String(value.anchor) : undefined;
}

interface SectionListProps {
  content: ShownContent;
  pageTitle?: string;
  /** For a block within a page, whose sections the page's editor cannot select. */
  isNested?: boolean;
}

/** The sections of a page or block, in order. One that fails leaves the others standing. */
export function SectionList({ content, pageTitle, isNested }: SectionListProps) {
  return content.body.map(({ type, value }, index) => {
    const Component = componentOf(type);
    return (
      <div
        key={index}
        id={anchorOf(value)}
        data-section={type}
        data-section-index={isNested ? null : index}
      >
        <ErrorBoundary fallback={null} resetKey={value}>
          {Component && <Component value={value} pageTitle={index === 0 ? pageTitle : undefined} />}
        </ErrorBoundary>
      </div>
    );
  });
}
