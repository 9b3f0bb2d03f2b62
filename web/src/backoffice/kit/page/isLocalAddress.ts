const localHosts = ['localhost', '127.0.0.1', '0.0.0.0', '[::1]'];

/** Whether an address works only on the server itself, and so not in a link for another device. */
export const isLocalAddress = (url: string) => localHosts.includes(new URL(url).hostname);
