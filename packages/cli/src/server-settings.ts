import { flag, numeric } from '@mergerace/shared/setting-values';
import { z } from 'zod';

const count = (fallback: number) => numeric(z.number('must be a number').int().min(0)).default(fallback);

/** The message leaves the value out, since it may hold a password. */
const url = (...schemes: string[]) =>
  z
    .string()
    .refine(
      (text) => schemes.includes(URL.parse(text)?.protocol.slice(0, -1) ?? ''),
      `must be a URL such as ${schemes[0]}://user:password@host, with any @ : / # ? of the password percent-encoded`,
    );

const OneProxy = z.union([
  z.enum(['loopback', 'linklocal', 'uniquelocal']),
  z.ipv4(),
  z.ipv6(),
  z.cidrv4(),
  z.cidrv6(),
]);
const Proxies = z
  .string()
  .refine(
    (list) =>
      list.split(',').every((proxy) => OneProxy.safeParse(proxy.trim()).success && !/\/0\s*$/.test(proxy)),
    "must list the proxies' addresses or ranges, such as 10.0.0.2,10.1.0.0/16, or be loopback, linklocal or uniquelocal",
  );

/** The page's own scheme decides between ws and wss, so one that is given is dropped. */
const PublicAddress = z
  .string()
  .overwrite((address) => address.replace(/^(http|ws)s?:\/\/|\/+$/g, ''))
  .regex(
    /^[a-z\d.-]+(:\d{1,5})?(\/[\w.~-]+)*$/i,
    'must be a host name or IPv4 address, with a port and path if need be, such as play.example.org/p1',
  );

const Endpoint = z.coerce
  .string()
  .transform((text) => /^(?:\[?(.+?)\]?:)?(\d+)$/.exec(text))
  .refine(
    (parts) => parts && Number(parts[2]) <= 65_535,
    'must be a port, or a host and port such as 10.0.0.2:9464',
  )
  .transform((parts) => ({ host: parts?.[1] ?? '127.0.0.1', port: Number(parts?.[2]) }));

/** The settings of `serve`. Each has a variable too: `port` is MERGERACE_PORT. */
export const SERVER_SETTINGS = {
  port: numeric(z.number('must be a number').int().min(0).max(65_535)).default(2567),
  host: z.string().min(1).default('127.0.0.1'),
  lan: flag.default(false),
  data: z.string().min(1).default('mergerace-data'),
  retentionDays: count(0),
  classKey: z.string().min(8, 'must have at least 8 characters').optional(),
  lti: z.string().min(1).optional(),
  trustProxy: Proxies.optional(),
  agentCallsPerHour: count(100),
  maxRooms: count(5000),
  maxConnections: count(10_000),
  database: url('postgres', 'postgresql').optional(),
  redis: url('redis', 'rediss').optional(),
  publicAddress: PublicAddress.optional(),
  metrics: Endpoint.optional(),
};
