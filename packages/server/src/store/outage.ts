/** The database is away or full: no fault of the query, which may work later. A class's host sees the message. */
export class DatabaseOutage extends Error {}
