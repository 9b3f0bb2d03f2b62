import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';

const CUT = '\x1dVB\x00';
const STATUS_QUESTION = '\x10\x04';
const ALL_WELL = Buffer.from([0x12]);

/** An ESC/POS printer on loopback. Tickets are its bytes, a character each. */
export async function startPrinter() {
  const printer = {
    address: '',
    tickets: [] as string[],
    /** Off drops every connection. It keeps its port, which another program could otherwise take. */
    isOn: true,
    /** Runs once a ticket is out and before the printer has said so. */
    onCut: undefined as (() => Promise<void>) | undefined,
    stop: () => server.close(),
  };

  const server = createServer((socket) => {
    socket.on('error', () => socket.destroy());
    if (!printer.isOn) return socket.resetAndDestroy();
    let received = '';
    let busy: Promise<void> | undefined;
    socket.on('data', (chunk: Buffer) => {
      for (const byte of chunk.toString('latin1')) {
        received += byte;
        if (received.length === 3 && received.startsWith(STATUS_QUESTION)) {
          received = '';
          void Promise.resolve(busy).then(() => socket.write(ALL_WELL));
        } else if (received.endsWith(CUT)) {
          printer.tickets.push(received);
          received = '';
          busy = printer.onCut?.();
        }
      }
    });
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  printer.address = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return printer;
}
