/** The database is away, locked or full, so the same query may work later. A class's host is shown the message. */
export class DatabaseOutage extends Error {}
