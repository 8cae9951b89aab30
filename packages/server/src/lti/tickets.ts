import { Refusal } from '@mergerace/shared/refusal';
import { hashOf, newSecret } from '../secrets.ts';
import type { Launch } from './claims.ts';
import type { Platform } from './platform.ts';
import { platformOf, type Tool } from './tool.ts';

// A ticket carries a checked launch to its page, in the fragment of the address. It needs neither cookie nor storage.

/** Long enough for a teacher to set an assignment in another tab, before they choose it. */
const TICKET_MS = 3_600_000;

export interface HeldLaunch {
  launch: Launch;
  platform: Platform;
  vouched: boolean;
}

export async function issueTicket({ db, clock }: Tool, launch: Launch, vouched: boolean): Promise<string> {
  const ticket = newSecret();
  await db
    .insertInto('lti_launches')
    .values({
      ticket: hashOf(ticket),
      body: JSON.stringify(launch),
      vouched: Number(vouched),
      expires_at: clock.now() + TICKET_MS,
    })
    .execute();
  return ticket;
}

export async function readTicket(tool: Tool, ticket: string): Promise<HeldLaunch> {
  const row = await tool.db
    .selectFrom('lti_launches')
    .selectAll()
    .where('ticket', '=', hashOf(ticket))
    .where('expires_at', '>', tool.clock.now())
    .executeTakeFirst();
  const launch: Launch | undefined = row && JSON.parse(row.body);
  const platform = launch && platformOf(tool, launch.platform);
  if (!platform) throw new Refusal('lti-launch-over');
  return { launch, platform, vouched: row?.vouched === 1 };
}

export async function endTicket({ db }: Tool, ticket: string): Promise<void> {
  await db.deleteFrom('lti_launches').where('ticket', '=', hashOf(ticket)).execute();
}

export async function removeExpired({ db, clock }: Tool): Promise<void> {
  for (const table of ['lti_logins', 'lti_launches'] as const)
    await db.deleteFrom(table).where('expires_at', '<=', clock.now()).execute();
}
