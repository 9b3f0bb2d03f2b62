import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { createInterface } from 'node:readline';

function decodeQuotedPrintable(text: string): string {
  const bytes = text
    .replaceAll('=\n', '')
    .replace(/=([0-9A-F]{2})/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  return Buffer.from(bytes, 'latin1').toString();
}

/** An SMTP server without login or encryption. `mails` holds each message's decoded source. */
export async function startMailbox() {
  const mailbox = { mails: [] as string[], isRefusing: false };

  function answer(command: string): string {
    if (command === 'DATA') return '354 Go ahead';
    if (command === 'QUIT') return '221 Bye';
    return mailbox.isRefusing && command.startsWith('RCPT') ? '550 No such user' : '250 OK';
  }

  function converse(socket: Socket) {
    let message: string[] | undefined;
    const lines = createInterface({ input: socket, crlfDelay: Infinity });
    lines.on('error', () => socket.destroy());
    lines.on('line', (line) => {
      if (!message) {
        if (line === 'DATA') message = [];
        socket.write(`${answer(line)}\r\n`);
      } else if (line === '.') {
        mailbox.mails.push(decodeQuotedPrintable(message.join('\n')));
        message = undefined;
        socket.write('250 OK\r\n');
      } else {
        message.push(line.replace(/^\./, ''));
      }
    });
    socket.write('220 Ready\r\n');
  }

  const server = createServer(converse).listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  /** The body for `POST /config` that makes a shop send here. */
  const settings = {
    smtpHost: '127.0.0.1',
    smtpPort: port,
    smtpSecurity: 'none',
    mailFrom: 'shop@example.com',
  };
  return Object.assign(mailbox, { settings, stop: () => void server.close() });
}
