import { isIPv6 } from 'node:net'
import os from 'node:os'

export const EVERY_ADDRESS = '0.0.0.0'

/** `ADDRESS` or `ADDRESS:PORT`, with an IPv6 address in brackets before a port. */
export function parseListen(text: string): { host: string; port: number | undefined } {
  const [, host = text, port] = (isIPv6(text) ? null : /^\[?(.*?)\]?(?::(\d+))?$/.exec(text)) ?? []
  return { host: host || EVERY_ADDRESS, port: port === undefined ? undefined : Number(port) }
}

/** Where a device can reach a server that listens on `host`. A home or office network's comes before a virtual one's. */
export function hostsReaching(host: string): string[] {
  if (host !== EVERY_ADDRESS && host !== '::') return [host]
  const own = Object.values(os.networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
  const rank = (address: string): number =>
    address.startsWith('192.168.') ? 0 : address.startsWith('10.') ? 1 : 2
  return own.length > 0 ? own.sort((one, other) => rank(one) - rank(other)) : ['127.0.0.1']
}

export function addressOf(host: string, port: number): string {
  return `https://${isIPv6(host) ? `[${host}]` : host}:${port}/`
}
