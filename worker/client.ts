import { convertIPv6ToBinary, distinctRemoteAddr } from 'hono/utils/ipaddr';

/** Whom an address counts against, or undefined on loopback. An IPv6 client has a whole /64 to choose from. */
export function clientOf(address: string | undefined): string | undefined {
  const plain = address?.replace(/^::ffff:(?=\d+\.)/i, '');
  if (!plain || plain === '::1' || plain.startsWith('127.')) return undefined;
  return distinctRemoteAddr(plain) === 'IPv6' ? `${(convertIPv6ToBinary(plain) >> 64n).toString(16)}/64` : plain;
}
