import { InputError } from '@mergerace/shared/input-error';
import { ContentError } from '@mergerace/shared/puzzle/puzzle-file';
import { z } from 'zod';
import { YamlFile } from '../packs/yaml-file.ts';

const LOOPBACK = /^(localhost|127(\.\d+){3})$/;
/** What a Content-Security-Policy can name, and nothing that it would read as a wildcard or a separator. */
const HOST = /^[a-z\d.-]+$/;

/** Identities and grades travel to these addresses, so plain http is only for trying it on one machine. */
const Address = z.string().refine(
  (text) => {
    const url = URL.parse(text);
    if (!url || url.username || url.password || !HOST.test(url.hostname)) return false;
    return url.protocol === 'https:' || (url.protocol === 'http:' && LOOPBACK.test(url.hostname));
  },
  { error: 'must be an address that starts with https:// (http:// is only for localhost)', abort: true },
);

const Origin = Address.refine(
  (text) => new URL(text).href === `${new URL(text).origin}/`,
  'must have no path, such as https://example.edu',
).transform((text) => new URL(text).origin);

const Id = z.string().trim().min(1, 'is empty').max(255);

const PlatformEntry = z.strictObject({
  name: z.string().trim().min(1, 'is empty').max(80),
  issuer: Address,
  clientId: Id,
  deployments: z.array(Id, 'must be a list, such as ["1"]').min(1, 'needs at least one'),
  authUrl: Address,
  tokenUrl: Address,
  keySetUrl: Address,
  /** Where people open the platform. Its issuer's origin, unless any is given. */
  origins: z.array(Origin, 'must be a list, such as [https://lms.example.edu]').min(1).optional(),
  /** What a launch is matched to a roster by. It has to be something that students cannot set to another's. */
  matchBy: z.array(z.enum(['email', 'idNumber']), 'must be a list, such as [email]').default(['email']),
});

const RegistrationFile = z.strictObject({
  format: z.literal(1).default(1),
  /** Where browsers and platforms reach this server. */
  url: Origin,
  platforms: z.array(PlatformEntry).min(1, 'needs at least one'),
});

export type PlatformEntry = z.output<typeof PlatformEntry>;
export type Registration = z.output<typeof RegistrationFile>;

/** The operator's file of platforms. Every complaint about it gives the line and the cause. */
export function readRegistration(path: string): Registration {
  return openFile(path).read(RegistrationFile, (registration) => {
    const { platforms } = registration;
    for (const [index, { issuer, clientId }] of platforms.entries())
      if (platforms.findIndex((other) => other.issuer === issuer && other.clientId === clientId) < index)
        throw new ContentError(
          ['platforms', index, 'clientId'],
          'is listed twice for this issuer: put all of its deployments in one entry',
        );
    return registration;
  });
}

function openFile(path: string): YamlFile {
  try {
    return new YamlFile(path);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`Cannot read ${path}: ${(error as Error).message}`);
  }
}
