import { NativeSelect, Stack } from '@mantine/core';
import { IconBuildingStore } from '@tabler/icons-react';
import { namedOptions } from '../../shared/format/options';
import { asId, useStored } from '../../shared/storage/useStored';
import { EmptyState } from '../../shared/ui/EmptyState';
import { SoldOutList } from './SoldOutList';

interface BranchSoldOutListProps {
  branches: readonly { id: string; name: string }[];
}

/** The list of one of several branches. This browser remembers which. */
export function BranchSoldOutList({ branches }: BranchSoldOutListProps) {
  const [chosenId, choose] = useStored('soldOut.branch', asId);
  const branch = branches.find(({ id }) => id === chosenId) ?? branches[0];
  if (!branch) {
    return (
      <EmptyState as="p" icon={<IconBuildingStore />} title="Ihnen ist keine Filiale zugeordnet." />
    );
  }
  return (
    <Stack gap="sm">
      {branches.length > 1 && (
        <NativeSelect
          aria-label="Filiale"
          size="md"
          data={namedOptions(branches)}
          value={branch.id}
          onChange={({ target }) => choose(target.value)}
        />
      )}
      <SoldOutList key={branch.id} branchId={branch.id} />
    </Stack>
  );
}
