import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../i18n/common.ts';

export function CopyField({
  label,
  value,
  action = t('copy'),
}: {
  label: string;
  value: string;
  action?: string;
}): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState('');
  const copy = (): void => {
    field.current?.select();
    // Unlike navigator.clipboard, this works over plain http, which is how a class reaches its teacher.
    if (document.execCommand('copy')) setCopied(value);
  };
  return (
    <div class="row copy-field">
      <input ref={field} readOnly aria-label={label} value={value} />
      <button type="button" onClick={copy}>
        {copied === value ? t('copied') : action}
      </button>
    </div>
  );
}
