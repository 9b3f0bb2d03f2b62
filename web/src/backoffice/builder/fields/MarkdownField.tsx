import { Group } from '@mantine/core';
import { IconBold, IconItalic, IconLink, IconList } from '@tabler/icons-react';
import { useId, type ReactNode } from 'react';
import { TextAreaField } from '../../kit/fields/TextField';
import type { Binding } from '../../kit/form/field';
import { ToolButton } from '../../kit/richtext/ToolButton';

const tools = [
  { label: 'Fett', icon: IconBold, before: '**', after: '**' },
  { label: 'Kursiv', icon: IconItalic, before: '*', after: '*' },
  { label: 'Aufzählung', icon: IconList, before: '\n- ', after: '' },
  { label: 'Link', icon: IconLink, before: '[', after: '](https://)' },
];

interface MarkdownFieldProps {
  field: Binding<string>;
  label: string;
  description?: string;
  placeholder?: string;
  required?: boolean;
  rows?: number;
}

/** Markdown as text, with buttons that put the commonest marks around the selection. */
export function MarkdownField({ field, rows = 6, description, ...props }: MarkdownFieldProps) {
  const id = useId();

  function wrap({ before, after }: (typeof tools)[number]) {
    const input = document.getElementById(id) as HTMLTextAreaElement;
    const { selectionStart: start, selectionEnd: end } = input;
    input.setRangeText(before + input.value.slice(start, end) + after);
    input.setSelectionRange(start + before.length, end + before.length);
    input.focus();
    field.set(input.value);
  }

  const withToolbar = (input: ReactNode) => (
    <>
      <Group gap={1} mb={2} role="group" aria-label={`Formatierung: ${props.label}`}>
        {tools.map((tool) => (
          <ToolButton key={tool.label} {...tool} onClick={() => wrap(tool)} />
        ))}
      </Group>
      {input}
    </>
  );

  return (
    <TextAreaField
      id={id}
      field={field}
      minRows={rows}
      inputContainer={withToolbar}
      description={description ?? 'Markdown: **fett**, *kursiv*, - Liste, [Text](Adresse)'}
      {...props}
    />
  );
}
