import { expect, test } from 'vitest';
import { mayHoldSecrets } from './secret-files.ts';

const words = (text: string) => text.trim().split(/\s+/);

test('files that usually hold passwords or keys are known by name, in any folder', () => {
  const paths = words(`
    .env api/.env.production deploy/prod.env .envrc .ENV api\\.env id_rsa keys/id_ed25519_deploy tls/server.key cert.pem
    .npmrc _netrc .aws/config .docker/config.json prod.tfvars config/secrets.yml client_secret_1.json credentials`);
  expect(paths.filter((path) => !mayHoldSecrets(path))).toEqual([]);
});

test('templates, public keys and source code are not', () => {
  const paths = words(`
    .env.example .env.local.sample secrets.example.yml id_rsa.pub src/env.ts vite-env.d.ts environment.yml
    auth/credentials.py secrets/index.js docs/secrets.md secretary.json keys.js package.json`);
  expect(paths.filter(mayHoldSecrets)).toEqual([]);
});
