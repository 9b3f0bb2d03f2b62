import { useQuery } from '@apollo/client/react';
import { Button, Group, Paper, Skeleton, Stack, Text } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import { Badge } from '../../shared/ui/Badge';
import { ask } from '../kit/page/feedback';
import { Empty, LoadFailure } from '../kit/page/PageStates';
import { Timestamp } from '../kit/page/Timestamp';
import { changesBetween } from './changes';
import { SiteVersionsDocument, type SiteVersionsQuery } from './sites.generated';
import type { Draft } from './useDraft';

export type Version = SiteVersionsQuery['siteVersions'][number];

interface VersionsProps {
  draft: Draft;
  /** The version that the preview shows in place of the draft. */
  viewed?: Version;
  onView: (version?: Version) => void;
}

export function Versions({ draft, viewed, onView }: VersionsProps) {
  const { site } = draft;
  const query = useQuery(SiteVersionsDocument, {
    variables: { id: site.id },
    fetchPolicy: 'no-cache',
  });
  const hasChanges = Boolean(site.draft) || draft.isUnsaved;

  async function restore({ id }: Version) {
    const question = {
      title: 'Version wiederherstellen?',
      text: 'Sie ersetzt Ihren Entwurf. Öffentlich wird sie erst, wenn Sie sie veröffentlichen.',
      confirm: 'Wiederherstellen',
    };
    if (hasChanges && !(await ask(question))) return;
    draft.restore(id);
    onView(undefined);
  }

  if (query.error) return <LoadFailure query={query} />;
  if (!query.data) return <Skeleton h={96} />;
  if (query.data.siteVersions.length === 0) {
    return (
      <Empty icon={IconHistory} title="Noch keine Version">
        Jedes Veröffentlichen hinterlässt eine Version, die Sie wiederherstellen können.
      </Empty>
    );
  }
  return (
    <Stack component="ul" gap="xs" m={0} p={0} aria-label="Versionen">
      {query.data.siteVersions.map((version, index, versions) => {
        const before = versions[index + 1]?.page;
        const changes = before ? changesBetween(before, version.page) : [];
        const isViewed = version.id === viewed?.id;
        return (
          <Paper key={version.id} component="li" withBorder p="sm" display="block">
            <Group justify="space-between" gap="xs">
              <Text fw={600}>
                <Timestamp at={version.createdAt} />
              </Text>
              {index === 0 && site.isPublic && <Badge tone="success">Öffentlich</Badge>}
            </Group>
            <Text size="xs" c="dimmed" truncate>
              {[version.author, `/${version.page.path}`].filter(Boolean).join(' · ')}
            </Text>
            {changes.length > 0 && (
              <Text size="xs" mt={4}>
                Geändert: {changes.join(', ')}
              </Text>
            )}
            <Group gap="xs" mt="xs">
              <Button
                size="xs"
                variant={isViewed ? 'filled' : 'default'}
                aria-pressed={isViewed}
                onClick={() => onView(isViewed ? undefined : version)}
              >
                Ansehen
              </Button>
              {(index > 0 || hasChanges || !site.isPublic) && (
                <Button size="xs" variant="default" onClick={() => void restore(version)}>
                  Wiederherstellen
                </Button>
              )}
            </Group>
          </Paper>
        );
      })}
    </Stack>
  );
}
