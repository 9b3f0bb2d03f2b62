import { Center, Group, Text } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { IconUpload } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface FileDropProps {
  /** Names the input for screen readers. */
  label: string;
  title: string;
  hint: string;
  extensions: readonly string[];
  icon?: ReactNode;
  isMultiple?: boolean;
  isTall?: boolean;
  disabled?: boolean;
  onFile: (file: File) => void;
}

/**
 * Takes files by drop or click. The server judges a file by its content and says why it refuses
 * one, so `extensions` only guide the browser's dialog.
 */
export function FileDrop(props: FileDropProps) {
  const { label, title, hint, extensions, isMultiple = false, isTall, disabled, onFile } = props;
  const { icon = <IconUpload size={22} stroke={1.5} /> } = props;
  const accept = extensions.map((extension) => `.${extension}`).join();
  return (
    <Dropzone
      multiple={isMultiple}
      disabled={disabled}
      useFsAccessApi={false}
      inputProps={{ accept, 'aria-label': label }}
      onDrop={(files) => files.forEach((file) => onFile(file))}
      onReject={([first]) => first && onFile(first.file)}
    >
      <Group justify="center" gap="sm" wrap="nowrap" py={isTall ? 'xl' : 0}>
        <Center flex="none">{icon}</Center>
        <div>
          <Text fw={550} style={{ overflowWrap: 'anywhere' }}>
            {title}
          </Text>
          <Text size="xs" c="dimmed">
            {hint}
          </Text>
        </div>
      </Group>
    </Dropzone>
  );
}
