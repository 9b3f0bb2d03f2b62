import { useSubscription } from '@apollo/client/react';
import { StoreChangesDocument } from './storeChanges.generated';

/** Calls back after each change to what the storefront shows, and whenever the socket connects. */
export function useStoreChanged(onChange: () => void) {
  useSubscription(StoreChangesDocument, {
    fetchPolicy: 'no-cache',
    ignoreResults: true,
    onData: onChange,
  });
}
