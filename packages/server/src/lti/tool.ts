import type { Logger } from 'pino';
import type { Clock } from '../clock.ts';
import type { Database } from '../store/database.ts';
import { Platform } from './platform.ts';
import type { Registration } from './registration.ts';
import { ToolKey } from './tool-key.ts';

/** This server in its part as an LTI tool. */
export interface Tool {
  db: Database;
  clock: Clock;
  log: Logger;
  key: ToolKey;
  /** Where platforms send their launches. */
  launchUrl: string;
  platforms: Platform[];
}

export async function openTool(
  { url, platforms }: Registration,
  services: Pick<Tool, 'db' | 'clock' | 'log'>,
): Promise<Tool> {
  return {
    ...services,
    key: await ToolKey.open(services.db),
    launchUrl: `${url}/lti/launch`,
    platforms: platforms.map((entry) => new Platform(entry)),
  };
}

/** Undefined once the operator has taken it out of the registration. */
export function platformOf({ platforms }: Tool, id: string): Platform | undefined {
  return platforms.find((platform) => platform.id === id);
}
