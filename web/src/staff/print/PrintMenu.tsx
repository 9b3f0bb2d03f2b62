import { useQuery } from '@apollo/client/react';
import { Button, Menu } from '@mantine/core';
import { IconBrowser, IconPrinter } from '@tabler/icons-react';
import { OrderPrintersDocument } from './print.generated';
import { usePrint } from './usePrint';

/** Prints an order on the branch's printers or from this browser. */
export function PrintMenu({ orderId }: { orderId: string }) {
  const print = usePrint();
  return (
    <Menu>
      <Menu.Target>
        <Button
          variant="default"
          loading={print.isPrinting}
          leftSection={<IconPrinter size={16} />}
        >
          Drucken
        </Button>
      </Menu.Target>
      <Menu.Dropdown miw={220}>
        <PrintItems orderId={orderId} print={print} />
      </Menu.Dropdown>
    </Menu>
  );
}

interface PrintItemsProps {
  orderId: string;
  /** Narrows the browser's ticket. Printers have departments of their own. */
  departmentIds?: readonly string[];
  print: ReturnType<typeof usePrint>;
}

/** The ways to print, as entries of any menu. */
export function PrintItems({ orderId, departmentIds, print }: PrintItemsProps) {
  return (
    <>
      <Menu.Item
        py="xs"
        leftSection={<IconBrowser size={18} />}
        onClick={() => void print.printInBrowser(orderId, departmentIds)}
      >
        Im Browser drucken
      </Menu.Item>
      <Printers orderId={orderId} onChoose={(id) => void print.printOnDevices(orderId, id)} />
    </>
  );
}

interface PrintersProps {
  orderId: string;
  onChoose: (deviceId?: string) => void;
}

function Printers({ orderId, onChoose }: PrintersProps) {
  const { data, error } = useQuery(OrderPrintersDocument, {
    variables: { id: orderId },
    fetchPolicy: 'cache-and-network',
  });
  const printers = data?.orderPrinters;
  if (!printers && !error) return <Menu.Item disabled>Drucker werden gesucht …</Menu.Item>;
  if (printers?.length === 0) return <Menu.Item disabled>Kein Bondrucker eingerichtet</Menu.Item>;

  const item = (label: string, id?: string) => (
    <Menu.Item
      key={id}
      py="xs"
      leftSection={<IconPrinter size={18} />}
      onClick={() => onChoose(id)}
    >
      {label}
    </Menu.Item>
  );
  return (
    <>
      {printers?.map(({ id, name }) => item(name, id))}
      {printers?.length !== 1 && item('Auf allen Bondruckern')}
    </>
  );
}
