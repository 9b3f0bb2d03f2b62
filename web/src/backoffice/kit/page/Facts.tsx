import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** Labelled values; empty ones are left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }) {
  return (
    <Stack component="dl" gap="xs" m={0}>
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label}>
            <Text component="dt" size="xs" c="dimmed">
              {label}
            </Text>
            <Text component="dd" style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
              {value}
            </Text>
          </div>
        ))}
    </Stack>
  );
}
