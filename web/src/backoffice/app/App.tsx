import { ApolloProvider } from '@apollo/client/react';
import { RouterProvider } from 'react-router-dom';
import { createApiClient, LOGIN_PATH } from '../../shared/api/client';
import { StaffLook } from '../../staff/app/StaffLook';
import { LoginPage } from '../session/LoginPage';
import { LogoutPage } from '../session/LogoutPage';
import { goToLogin, LOGOUT_PATH } from '../session/paths';
import { StaffProvider } from '../session/StaffProvider';
import { createRouter } from './router';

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
      <StaffLook>{screen}</StaffLook>
    </ApolloProvider>
  );
}
