import { useQuery } from '@apollo/client/react';
import { Anchor, Center, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Card } from '../kit/page/Card';
import { LoginShopDocument } from './session.generated';

interface SessionCardProps {
  title: string;
  intro?: ReactNode;
  children: ReactNode;
}

/** The frame of the screens that come before the back office. */
export function SessionCard({ title, intro, children }: SessionCardProps) {
  const shopName = useQuery(LoginShopDocument).data?.storeSettings.shopName;
  useDocumentTitle(`${title} - ${shopName || 'Theke'}`);
  return (
    <Center component="main" mih="100dvh" p="md">
      <Stack w="100%" maw={400} mb="10vh">
        <Text ta="center" size="xl" fw={700} mih={33}>
          {shopName}
        </Text>
        <Card>
          <Stack p="xs">
            <div>
              <Title>{title}</Title>
              {intro && (
                <Text c="dimmed" mt={4}>
                  {intro}
                </Text>
              )}
            </div>
            {children}
          </Stack>
        </Card>
        <Text ta="center">
          <Anchor href="/">Zum Shop</Anchor>
        </Text>
      </Stack>
    </Center>
  );
}
