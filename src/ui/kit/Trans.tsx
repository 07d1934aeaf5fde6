import { TransNoContext, type TransProps } from '@lingui/react/server';
import { i18n } from '../../words/i18n';

/** Lingui reads tags in a message after it has filled in the values, so a name such as `<b>` goes in as an element. */
const asText = (value: unknown) => (typeof value === 'string' && /[<\\]/.test(value) ? <>{value}</> : value);

/** What the `Trans` macro becomes. A page keeps one language while it is open, so this needs no provider. */
export function Trans({ values = {}, ...message }: TransProps) {
  const texts = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, asText(value)]));
  return <TransNoContext {...message} values={texts} lingui={{ i18n }} />;
}
