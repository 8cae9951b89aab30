import type { RequestHandler } from 'express';
import helmet from 'helmet';
import { hostnameOf } from './origin.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];

/**
 * `addresses` gives the public addresses of all processes, to which a page may open sockets. `platforms` are the
 * origins that may frame the page, and to which it may post a form. Only LTI pages have any.
 */
export function securityHeaders(addresses: () => string[], platforms: string[] = []): RequestHandler {
  // Any port, so that a page that is already open can reach a process that is added later.
  const sockets = (): string =>
    [...new Set(addresses().map(hostnameOf))].map((name) => `ws://${name}:* wss://${name}:*`).join(' ');
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: NONE,
        scriptSrc: SELF,
        styleSrc: SELF,
        // Chromium writes a style attribute of its own when a player types over a selection. None can load or run anything.
        styleSrcAttr: ["'unsafe-inline'"],
        fontSrc: SELF,
        // The two sides of an image that conflicts come inside the view.
        imgSrc: [...SELF, 'data:'],
        mediaSrc: SELF,
        connectSrc: [() => `'self' ${sockets()}`.trim()],
        baseUri: NONE,
        formAction: [...SELF, ...platforms],
        frameAncestors: platforms.length ? platforms : NONE,
      },
    },
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: !platforms.length && { action: 'deny' },
    // A class connects by plain http, where browsers warn about these headers. A proxy that adds TLS should set them.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}
