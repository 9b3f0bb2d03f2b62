import { Group, SegmentedControl, Text } from '@mantine/core';
import { useElementSize, useWindowEvent } from '@mantine/hooks';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import {
  PREVIEW_PATH,
  readMessage,
  sendMessage,
  type Previewed,
} from '../../sections/previewMessages';
import styles from './Builder.module.css';

const widths = { phone: 390, desktop: 1280 };
const devices = [
  { value: 'phone' as const, label: 'Handy' },
  { value: 'desktop' as const, label: 'Desktop' },
];
const TYPING_DELAY_MS = 120;

interface LivePreviewProps {
  previewed: Previewed;
  caption: ReactNode;
  selected: number | null;
  onSelect: (index: number) => void;
}

/** The storefront in a frame of a device's width, shrunk where that does not fit. */
export function LivePreview({ previewed, caption, selected, onSelect }: LivePreviewProps) {
  const frame = useRef<HTMLIFrameElement>(null);
  const { ref: stage, width, height } = useElementSize();
  const [device, setDevice] = useState<keyof typeof widths>(
    window.innerWidth < 720 ? 'phone' : 'desktop',
  );
  // Counts the frame's starts, since it knows nothing after each.
  const [starts, setStarts] = useState(0);

  useWindowEvent('message', (event) => {
    const message = readMessage(event, frame.current?.contentWindow);
    if (message?.type === 'ready') setStarts((count) => count + 1);
    if (message?.type === 'select' && message.index !== null) onSelect(message.index);
  });

  useEffect(() => {
    const show = () => sendMessage(frame.current?.contentWindow, { type: 'show', previewed });
    const timer = setTimeout(show, TYPING_DELAY_MS);
    return () => clearTimeout(timer);
  }, [previewed, starts]);

  useEffect(() => {
    sendMessage(frame.current?.contentWindow, { type: 'select', index: selected });
  }, [selected, starts]);

  const scale = Math.min(1, width / widths[device]) || 1;
  return (
    <section className={styles.preview} aria-label="Vorschau">
      <Group justify="space-between" gap="xs" wrap="nowrap">
        <Text size="xs" c="dimmed" lineClamp={2}>
          {caption}
        </Text>
        <SegmentedControl
          size="xs"
          flex="none"
          aria-label="Breite der Vorschau"
          data={devices}
          value={device}
          onChange={setDevice}
        />
      </Group>
      <div ref={stage} className={styles.stage}>
        <iframe
          ref={frame}
          title="Vorschau"
          src={PREVIEW_PATH}
          style={{
            width: widths[device],
            height: height / scale,
            transform: `translateX(-50%) scale(${scale})`,
          }}
        />
      </div>
    </section>
  );
}
