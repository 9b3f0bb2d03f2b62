import { makeVar } from '@apollo/client';
import { useReactiveVar } from '@apollo/client/react';

/** The subscription socket. It is open only while a subscription is active. */
export type ConnectionState = 'connecting' | 'connected' | 'disconnected';

export const connectionState = makeVar<ConnectionState>('connecting');

export function useConnectionState(): ConnectionState {
  return useReactiveVar(connectionState);
}
