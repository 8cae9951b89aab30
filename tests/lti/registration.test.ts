import { readRegistration } from '@mergerace/server/lti/registration';
import { expect, it } from 'vitest';
import { withFile } from '../support/lti.ts';

const FILE = `url: https://play.example.edu/
platforms:
  - name: Moodle
    issuer: https://lms.example.edu/moodle
    clientId: Zx81
    deployments: ["3"]
    authUrl: https://lms.example.edu/moodle/mod/lti/auth.php
    tokenUrl: https://lms.example.edu/moodle/mod/lti/token.php
    keySetUrl: https://lms.example.edu/moodle/mod/lti/certs.php
`;

it.each([
  ['as it is', FILE],
  ['from Notepad', `\ufeff${FILE.replaceAll('\n', '\r\n')}`],
])('reads a registration %s', async (_, text) => {
  expect(await withFile(text, readRegistration)).toMatchObject({
    url: 'https://play.example.edu',
    platforms: [{ issuer: 'https://lms.example.edu/moodle', deployments: ['3'], matchBy: ['email'] }],
  });
});

it.each([
  // Read as a number, a client id of Canvas's loses its last digits.
  [FILE.replace('Zx81', '170000000000000123'), ':5: platforms[1].clientId: must be text: put it in quotes'],
  [FILE.replace('["3"]', '"3"'), ':6: platforms[1].deployments: must be a list'],
  [
    FILE.replace('tokenUrl: https', 'tokenUrl: http'),
    ':8: platforms[1].tokenUrl: must be an address that starts',
  ],
  [FILE.replace('.edu/\n', '.edu/game\n'), ':1: url: must have no path'],
  [FILE.replace('https://play', 'play'), ':1: url: must be an address'],
  [`${FILE}    origins: ["https://*.example.edu"]\n`, ':10: platforms[1].origins[1]: must be an address'],
  [FILE.replace('keySetUrl', 'jwksUrl'), 'platforms[1].jwksUrl: is not a known key'],
  [FILE + FILE.slice(FILE.indexOf('  - name')), ':12: platforms[2].clientId: is listed twice'],
])('names the line and the cause of a slip (%#)', async (text, complaint) => {
  await expect(withFile(text, readRegistration)).rejects.toThrow(complaint);
});

it('names a file that is not there', () => {
  expect(() => readRegistration('no-such.yaml')).toThrow('Cannot read no-such.yaml');
});
