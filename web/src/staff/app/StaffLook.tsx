import { MantineProvider } from '@mantine/core';
import { DatesProvider } from '@mantine/dates';
import 'dayjs/locale/de';
import type { ReactNode } from 'react';
import { Messages } from './Messages';
import { cssVariables, theme } from './theme';

/** The theme, language and messages of every screen that staff use. */
export function StaffLook({ children }: { children: ReactNode }) {
  return (
    <MantineProvider theme={theme} cssVariablesResolver={cssVariables} forceColorScheme="light">
      <DatesProvider settings={{ locale: 'de', weekendDays: [] }}>
        {children}
        <Messages />
      </DatesProvider>
    </MantineProvider>
  );
}
