import { Image } from '@tiptap/extension-image';
import { TableKit } from '@tiptap/extension-table';
import { TextAlign } from '@tiptap/extension-text-align';
import { Placeholder } from '@tiptap/extensions';
import { EditorContent, Extension, useEditor } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
import { useLayoutEffect, useRef, useState } from 'react';
import type { Binding } from '../form/field';
import styles from './RichText.module.css';
import { RichTextToolbar } from './RichTextToolbar';

/** Keeps the ids that `#anchor` links lead to. */
const Anchors = Extension.create({
  name: 'anchors',
  addGlobalAttributes: () => [
    { types: ['heading', 'paragraph'], attributes: { id: { default: null, keepOnSplit: false } } },
  ],
});

const extensionsWith = (placeholder = '') => [
  StarterKit.configure({
    // The page around the text has the only first-level heading.
    heading: { levels: [2, 3, 4] },
    link: { openOnClick: false, defaultProtocol: 'https', HTMLAttributes: { target: null } },
    trailingNode: { notAfter: ['paragraph', 'heading', 'bulletList', 'orderedList', 'blockquote'] },
  }),
  TextAlign.configure({ types: ['heading', 'paragraph'] }),
  Placeholder.configure({ placeholder }),
  // These have no button, but what was pasted or written through the API must survive an edit.
  Image.configure({ inline: true }),
  TableKit,
  Anchors,
];

interface RichTextEditorProps {
  field: Binding<string>;
  label: string;
  describedBy?: string;
  placeholder?: string;
  rows: number;
}

export function RichTextEditor(props: RichTextEditorProps) {
  const { field, label, describedBy, placeholder, rows } = props;
  const [initial] = useState({ content: field.value, extensions: extensionsWith(placeholder) });
  const shown = useRef(field.value);
  const editor = useEditor({
    ...initial,
    // An editor made while rendering is destroyed again if the render is slow to be shown.
    immediatelyRender: false,
    editorProps: {
      attributes: {
        role: 'textbox',
        'aria-multiline': 'true',
        'aria-label': label,
        'aria-invalid': String(Boolean(field.error)),
        ...(describedBy && { 'aria-describedby': describedBy }),
        style: `min-height: calc(${rows}lh + 20px)`,
      },
    },
    onUpdate({ editor }) {
      shown.current = editor.isEmpty ? '' : editor.getHTML();
      field.set(shown.current);
    },
  });

  // A value from elsewhere, as after undoing, replaces the text. A later effect could see an older
  // value than the last key stroke's.
  useLayoutEffect(() => {
    if (!editor || field.value === shown.current) return;
    shown.current = field.value;
    editor.commands.setContent(field.value, { emitUpdate: false });
  }, [editor, field.value]);

  return (
    <div className={styles.frame} data-invalid={field.error ? true : undefined}>
      {editor && <RichTextToolbar editor={editor} label={label} />}
      <EditorContent editor={editor} className={styles.text} />
    </div>
  );
}
