import { Button, type ButtonProps } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useDownload } from './useDownload';

export function DownloadButton({ path, ...props }: ButtonProps & { path: string }) {
  const { start, isLoading } = useDownload(path);
  return (
    <Button
      variant="default"
      leftSection={<IconDownload size={16} />}
      loading={isLoading}
      onClick={start}
      {...props}
    />
  );
}
