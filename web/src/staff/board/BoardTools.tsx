import { ActionIcon, Button, NativeSelect, Popover, Stack, Switch } from '@mantine/core';
import { useFullscreenDocument } from '@mantine/hooks';
import {
  IconAdjustmentsHorizontal,
  IconMaximize,
  IconMinimize,
  IconVolumeOff,
} from '@tabler/icons-react';
import { namedOptions } from '../../shared/format/options';
import { SoldOutButton } from '../soldOut/SoldOutButton';
import { ThrottleButton } from '../throttle/ThrottleButton';
import type { BoardModel } from './useBoard';
import type { Switch as Preference } from './usePreferences';

/** On a phone a filter takes what the buttons leave of one row. */
export const FILTER_WIDTH = { flex: { base: '1 1 8rem', xs: '0 1 auto' }, miw: 0 } as const;

const ICON_BUTTON = { variant: 'default', size: 'input-md' } as const;

/** The controls that the board and both views have in their toolbar. */
export function BoardTools({ board }: { board: BoardModel }) {
  const { departments, departmentId, preferences, isKitchen } = board;
  return (
    <>
      {departments.length > 0 && (
        <NativeSelect
          {...FILTER_WIDTH}
          aria-label="Abteilung"
          size="md"
          data={[{ value: '', label: 'Alle Abteilungen' }, ...namedOptions(departments)]}
          value={departmentId ?? ''}
          onChange={({ target }) => preferences.setDepartmentId(target.value || null)}
        />
      )}
      <SoldOutButton board={board} />
      <ThrottleButton board={board} />
      {!preferences.sound.isOn && (
        <Button
          size="md"
          variant="default"
          c="red"
          leftSection={<IconVolumeOff size={20} />}
          onClick={preferences.sound.toggle}
        >
          Ton ist aus
        </Button>
      )}
      <Popover position="bottom-end" shadow="md" trapFocus returnFocus>
        <Popover.Target>
          <ActionIcon {...ICON_BUTTON} aria-label="Anzeige und Ton">
            <IconAdjustmentsHorizontal size={22} />
          </ActionIcon>
        </Popover.Target>
        <Popover.Dropdown>
          <Stack py={4}>
            <PreferenceSwitch label="Produkte anzeigen" preference={preferences.productData} />
            {!isKitchen && (
              <PreferenceSwitch
                label="Kundendaten anzeigen"
                preference={preferences.customerData}
              />
            )}
            <PreferenceSwitch label="Ton bei neuen Bestellungen" preference={preferences.sound} />
          </Stack>
        </Popover.Dropdown>
      </Popover>
      {document.fullscreenEnabled && <FullScreenButton />}
    </>
  );
}

function PreferenceSwitch({ label, preference }: { label: string; preference: Preference }) {
  return (
    <Switch
      size="md"
      withThumbIndicator={false}
      label={label}
      checked={preference.isOn}
      onChange={preference.toggle}
    />
  );
}

function FullScreenButton() {
  const { fullscreen, toggle } = useFullscreenDocument();
  return (
    <ActionIcon
      {...ICON_BUTTON}
      aria-label={fullscreen ? 'Vollbild beenden' : 'Vollbild'}
      visibleFrom={fullscreen ? undefined : 'xs'}
      data-full-screen={fullscreen || undefined}
      onClick={() => void toggle()}
    >
      {fullscreen ? <IconMinimize size={22} /> : <IconMaximize size={22} />}
    </ActionIcon>
  );
}
