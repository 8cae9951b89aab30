import type { Request } from 'express';
import type { Grades } from '../../courses/grades.ts';
import type { Tool } from '../../lti/tool.ts';
import type { Services } from '../../rooms/services.ts';
import type { Directory } from '../directory.ts';
import type { Guards } from '../guards.ts';

export interface RouteContext {
  services: Services;
  directory: Directory;
  guards: Guards;
  grades: Grades;
  lanUrls: string[];
  /** Where the operator has set one, a class is made only with it. */
  classKey?: string;
  /** Where the operator has registered learning platforms. */
  lti?: Tool;
}

/** Secrets travel in this header, and so stay out of addresses and proxies' logs. It is percent-encoded. */
export function bearerOf(request: Request): string {
  return (
    new URLSearchParams(`key=${request.get('authorization')?.replace(/^Bearer /i, '') ?? ''}`).get('key') ??
    ''
  );
}
