import { Group, Text } from '@mantine/core';
import { useReducedMotion } from '@mantine/hooks';
import {
  IconChevronLeft,
  IconChevronRight,
  IconPlayerPause,
  IconPlayerPlay,
} from '@tabler/icons-react';
import { useEffect, useMemo, useState } from 'react';
import { turnsOf, type Slide } from '../../shared/signage/playlist';
import { Stage } from '../../shared/signage/Stage';
import { TurnView } from '../../shared/signage/TurnView';
import type { Branding } from '../../shared/templates/artwork';
import { IconAction } from '../kit/page/IconAction';
import styles from './Signage.module.css';

interface PreviewScreenProps {
  slides: readonly Slide[];
  branding: Branding;
  isPortrait: boolean;
}

/** A small TV with a remote. */
export function PreviewScreen({ slides, branding, isPortrait }: PreviewScreenProps) {
  const turns = useMemo(() => turnsOf(slides, isPortrait), [slides, isPortrait]);
  const prefersStill = useReducedMotion();
  const [isPaused = prefersStill, setPaused] = useState<boolean>();
  const [position, setPosition] = useState(0);
  const index = position < turns.length ? position : 0;
  const turn = turns[index];
  const neighbour = (step: number) => (index + step + turns.length) % turns.length;

  const [seconds, next] = [turn?.slide.duration, neighbour(1)];
  useEffect(() => {
    if (isPaused || !seconds) return;
    const timer = setTimeout(() => setPosition(next), seconds * 1000);
    return () => clearTimeout(timer);
  }, [isPaused, seconds, next]);

  return (
    <>
      <div
        className={styles.tv}
        data-upright={isPortrait || undefined}
        role="img"
        aria-label="Bild des TVs"
      >
        <Stage branding={branding}>
          {() => <TurnView turn={turn} branding={branding} isPortrait={isPortrait} />}
        </Stage>
      </div>
      {turns.length > 1 && (
        <Group justify="center" gap="xs">
          <IconAction
            label={isPaused ? 'Abspielen' : 'Anhalten'}
            icon={isPaused ? IconPlayerPlay : IconPlayerPause}
            onClick={() => setPaused(!isPaused)}
          />
          <IconAction
            label="Voriges Bild"
            icon={IconChevronLeft}
            onClick={() => setPosition(neighbour(-1))}
          />
          <Text c="dimmed">
            {index + 1} von {turns.length}
          </Text>
          <IconAction
            label="Nächstes Bild"
            icon={IconChevronRight}
            onClick={() => setPosition(next)}
          />
        </Group>
      )}
    </>
  );
}
