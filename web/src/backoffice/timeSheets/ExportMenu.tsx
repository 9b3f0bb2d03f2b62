import { Button, Menu } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';

const layouts = { employees: 'Summen je Person', days: 'Einzelne Tage' };
const formats = { xlsx: 'Excel', csv: 'CSV' };

interface ExportMenuProps {
  month: string;
  branchId?: string;
  userId?: string;
}

export function ExportMenu({ month, branchId = '', userId = '' }: ExportMenuProps) {
  const address = (rows: string, format: string) =>
    `/api/time-sheets/export?${new URLSearchParams({ month, branch: branchId, user: userId, rows, format })}`;
  return (
    <Menu>
      <Menu.Target>
        <Button variant="default" leftSection={<IconDownload size={16} />}>
          Exportieren
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {Object.entries(layouts).flatMap(([rows, layout]) =>
          Object.entries(formats).map(([format, name]) => (
            <Menu.Item key={rows + format} component="a" href={address(rows, format)} download>
              {layout} ({name})
            </Menu.Item>
          )),
        )}
      </Menu.Dropdown>
    </Menu>
  );
}
