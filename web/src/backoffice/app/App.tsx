import { ApolloProvider } from '@apollo/client/react';
import { MantineProvider } from '@mantine/core';
import { DatesProvider } from '@mantine/dates';
import 'dayjs/locale/de';
import { RouterProvider } from 'react-router-dom';
import { createApiClient, LOGIN_PATH } from '../../shared/api/client';
import { LoginPage } from '../session/LoginPage';
import { LogoutPage } from '../session/LogoutPage';
import { goToLogin, LOGOUT_PATH } from '../session/paths';
import { StaffProvider } from '../session/StaffProvider';
import { Messages } from './Messages';
import { createRouter } from './router';
import { cssVariables, theme } from './theme';

const client = createApiClient({ onUnauthenticated: goToLogin });

/** Signing in and out are page loads, so that nothing of one user stays in memory for the next. */
function screenFor(path: string) {
  if (path === LOGIN_PATH) return <LoginPage />;
  if (path === LOGOUT_PATH) return <LogoutPage />;
  return (
    <StaffProvider>
      <RouterProvider router={createRouter()} />
    </StaffProvider>
  );
}

const screen = screenFor(window.location.pathname.replace(/\/$/, ''));

export function App() {
  return (
    <ApolloProvider client={client}>
      <MantineProvider theme={theme} cssVariablesResolver={cssVariables} forceColorScheme="light">
        <DatesProvider settings={{ locale: 'de', weekendDays: [] }}>
          {screen}
          <Messages />
        </DatesProvider>
      </MantineProvider>
    </ApolloProvider>
  );
}
