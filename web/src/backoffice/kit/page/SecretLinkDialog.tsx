import { Button, Center, CopyButton, Group, Modal, Stack, Text, Textarea } from '@mantine/core';
import { QRCodeSVG } from 'qrcode.react';
import type { ReactNode } from 'react';
import { Notice } from '../../../shared/ui/Notice';
import { isLocalAddress } from './isLocalAddress';

interface SecretLinkDialogProps {
  title: string;
  /** What to do with the link, and who may have it. */
  children: ReactNode;
  /** Names the link for screen readers. */
  label: string;
  url: string;
  withQrCode?: boolean;
  /** Offers to open the link in this browser. */
  canOpenHere?: boolean;
  onClose: () => void;
}

/** Shows a link that the server hands out only once. */
export function SecretLinkDialog(props: SecretLinkDialogProps) {
  const { title, children, label, url, withQrCode, canOpenHere, onClose } = props;
  return (
    <Modal opened title={title} closeOnClickOutside={false} onClose={onClose}>
      <Stack>
        <Text>{children}</Text>
        {withQrCode && (
          <Center>
            <QRCodeSVG value={url} size={232} marginSize={2} title="QR-Code mit dem Link" />
          </Center>
        )}
        <Textarea
          aria-label={label}
          value={url}
          readOnly
          autosize
          data-autofocus={withQrCode ? undefined : true}
          onFocus={({ target }) => target.select()}
        />
        {isLocalAddress(url) && (
          <Notice tone="warning">
            Unter dieser Adresse ist der Shop nur auf dem Server selbst erreichbar. Für andere
            Geräte braucht er eine Adresse im Netz (--base-url).
          </Notice>
        )}
        <Group justify="end" gap="xs">
          {canOpenHere && (
            <Button variant="default" component="a" href={url} target="_blank" rel="noreferrer">
              Hier öffnen
            </Button>
          )}
          <Button variant="default" onClick={onClose}>
            Fertig
          </Button>
          <CopyButton value={url}>
            {({ copied, copy }) => (
              <Button onClick={copy}>{copied ? 'Kopiert' : 'Kopieren'}</Button>
            )}
          </CopyButton>
        </Group>
      </Stack>
    </Modal>
  );
}
