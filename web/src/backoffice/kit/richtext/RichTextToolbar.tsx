import {
  IconAlignCenter,
  IconBlockquote,
  IconBold,
  IconClearFormatting,
  IconH2,
  IconH3,
  IconItalic,
  IconLink,
  IconList,
  IconListNumbers,
  IconUnderline,
  type Icon,
} from '@tabler/icons-react';
import { useEditorState, type ChainedCommands, type Editor } from '@tiptap/react';
import { useState } from 'react';
import { LinkDialog } from './LinkDialog';
import styles from './RichText.module.css';
import { ToolButton } from './ToolButton';

interface Tool {
  label: string;
  icon: Icon;
  isActive?: (editor: Editor) => boolean;
  run: (chain: ChainedCommands) => ChainedCommands;
}

const heading = (label: string, icon: Icon, level: 2 | 3): Tool => ({
  label,
  icon,
  isActive: (editor) => editor.isActive('heading', { level }),
  run: (chain) => chain.toggleHeading({ level }),
});

const toggle = (label: string, icon: Icon, name: string, run: Tool['run']): Tool => ({
  label,
  icon,
  isActive: (editor) => editor.isActive(name),
  run,
});

const tools: Tool[] = [
  heading('Überschrift', IconH2, 2),
  heading('Unterüberschrift', IconH3, 3),
  toggle('Fett', IconBold, 'bold', (chain) => chain.toggleBold()),
  toggle('Kursiv', IconItalic, 'italic', (chain) => chain.toggleItalic()),
  toggle('Unterstrichen', IconUnderline, 'underline', (chain) => chain.toggleUnderline()),
  toggle('Aufzählung', IconList, 'bulletList', (chain) => chain.toggleBulletList()),
  toggle('Nummerierung', IconListNumbers, 'orderedList', (chain) => chain.toggleOrderedList()),
  toggle('Zitat', IconBlockquote, 'blockquote', (chain) => chain.toggleBlockquote()),
  {
    label: 'Zentriert',
    icon: IconAlignCenter,
    isActive: (editor) => editor.isActive({ textAlign: 'center' }),
    run: (chain) => chain.toggleTextAlign('center'),
  },
  {
    label: 'Formatierung entfernen',
    icon: IconClearFormatting,
    run: (chain) => chain.unsetAllMarks().clearNodes().unsetTextAlign(),
  },
];

export function RichTextToolbar({ editor, label }: { editor: Editor; label: string }) {
  const [isLinking, setLinking] = useState(false);
  const active = useEditorState({
    editor,
    selector: ({ editor }) => ({
      tools: tools.map(({ isActive }) => isActive?.(editor)),
      link: editor.isActive('link'),
    }),
  });
  return (
    <div className={styles.toolbar} role="group" aria-label={`Formatierung: ${label}`}>
      {tools.map(({ label, icon, run }, index) => (
        <ToolButton
          key={label}
          label={label}
          icon={icon}
          isActive={active.tools[index]}
          onClick={() => run(editor.chain().focus()).run()}
        />
      ))}
      <ToolButton
        label="Link"
        icon={IconLink}
        isActive={active.link}
        onClick={() => setLinking(true)}
      />
      {isLinking && <LinkDialog editor={editor} onClose={() => setLinking(false)} />}
    </div>
  );
}
