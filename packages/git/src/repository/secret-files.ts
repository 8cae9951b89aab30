const SECRET_PATHS = [
  // .env, .env.production, prod.env, .envrc
  /(^|\/)(\.env([._-][^/]*)?|[^/]+\.env|\.envrc|\.dev\.vars)$/i,
  // Private keys and key stores
  /(^|\/)id_(rsa|dsa|ecdsa|ed25519)(?![^/]*\.pub$)([._-][^/]*)?$/i,
  /\.(pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx)$/i,
  // Logins that tools keep
  /(^|\/)([._]netrc|\.(npmrc|pypirc|pgpass|my\.cnf|htpasswd|git-credentials|dockercfg|s3cfg|vault-token))$/i,
  /(^|\/)(\.(ssh|aws|gnupg|kube)\/|\.docker\/config\.json$|kubeconfig$|wp-config\.php$)/i,
  /\.(tfvars|tfstate)(\.json|\.backup)?$/i,
  // Data that is named for what it holds. Source code, such as secrets.py, is not meant.
  /(^|[/._-])(secrets?|credentials?|service[_-]?account)([._-][^/]*)?\.(json|ya?ml|toml|ini|conf|cfg|properties|xml|txt|csv)$/i,
  /(^|\/)\.?(secrets|credentials)$/i,
];

/** A template, such as .env.example, is committed so that others can read it. */
const TEMPLATE = /[._-](example|sample|template|dist)(\.[^./]+)?$/i;

/** Whether files of this name usually hold passwords or keys. It does not read the file, so it is only a guess. */
export function mayHoldSecrets(path: string): boolean {
  const slashed = path.replaceAll('\\', '/');
  return !TEMPLATE.test(slashed) && SECRET_PATHS.some((pattern) => pattern.test(slashed));
}
