import type { JSX } from 'preact';
import { t } from '../../i18n/common.ts';
import { DeadEnd, Loading } from './page.tsx';
import { useFetched } from './use-fetched.ts';

/** A screen whose code only its own users download. */
export function Lazy<Module>({
  load,
  show,
}: {
  load: () => Promise<Module>;
  show: (module: Module) => JSX.Element;
}): JSX.Element {
  const { value, error } = useFetched(load);
  if (error) return <DeadEnd message={t('not-loaded')} />;
  return value ? show(value) : <Loading what={t('loading')} />;
}
