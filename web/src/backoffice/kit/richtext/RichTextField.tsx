import { Input, Skeleton } from '@mantine/core';
import { Suspense, useId, type ReactNode } from 'react';
import { ErrorBoundary } from '../../../shared/ui/ErrorBoundary';
import { lazyComponent } from '../../../shared/ui/lazyComponent';
import { TextAreaField } from '../fields/TextField';
import { anchor, type Binding } from '../form/field';

const RichTextEditor = lazyComponent(() => import('./RichTextEditor'), 'RichTextEditor');

interface RichTextFieldProps {
  /** HTML, empty without text. */
  field: Binding<string>;
  label: string;
  description?: ReactNode;
  placeholder?: string;
  required?: boolean;
  rows?: number;
}

/** Formatted text. The editor's code loads when the first one is shown. */
export function RichTextField({ field, placeholder, rows = 6, ...wrapper }: RichTextFieldProps) {
  const id = useId();
  const { label } = wrapper;
  // Without a connection the editor may not load, and the HTML can still be worked on.
  const asSource = <TextAreaField field={field} minRows={rows} {...wrapper} />;
  return (
    <ErrorBoundary fallback={asSource}>
      <Input.Wrapper
        id={id}
        labelElement="div"
        error={field.error}
        {...anchor(field, label)}
        {...wrapper}
      >
        <Suspense fallback={<Skeleton h={`calc(${rows}lh + 60px)`} />}>
          <RichTextEditor
            field={field}
            label={label}
            describedBy={field.error ? `${id}-error` : undefined}
            placeholder={placeholder}
            rows={rows}
          />
        </Suspense>
      </Input.Wrapper>
    </ErrorBoundary>
  );
}
