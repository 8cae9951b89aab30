import type { IncomingHttpHeaders } from 'node:http';

/** Whether a request comes from a page of this site, or from no page at all. A page can forge none of these headers. */
export function isOwnOrigin(headers: IncomingHttpHeaders): boolean {
  // Sec-Fetch-Site is right even behind a proxy that rewrites Host, but browsers do not send it on plain http.
  if (headers.origin === undefined || headers['sec-fetch-site'] === 'same-origin') return true;
  return [headers.host, headers['x-forwarded-host']].some((host) => isAt(headers.origin, host));
}

/** A page may also come from another process's public address, or from the domain above it. */
export function mayOpenSocket(headers: IncomingHttpHeaders, addresses: string[]): boolean {
  if (isOwnOrigin(headers)) return true;
  const page = URL.parse(headers.origin ?? '')?.hostname;
  return page !== undefined && addresses.some((address) => `.${hostnameOf(address)}`.endsWith(`.${page}`));
}

export function hostnameOf(address: string): string {
  return address.replace(/[:/].*/, '').toLowerCase();
}

function isAt(origin: string | undefined, host: unknown): boolean {
  const page = URL.parse(origin ?? '');
  return (
    page !== null && typeof host === 'string' && page.host === URL.parse(`${page.protocol}//${host}`)?.host
  );
}
