import { ApolloProvider } from '@apollo/client/react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createApiClient } from '../shared/api/client';

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <ApolloProvider client={createApiClient()}>
      <h1>Theke</h1>
    </ApolloProvider>
  </StrictMode>,
);
