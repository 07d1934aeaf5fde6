/** The one instance that every message is worded by. It speaks English until the app loads a catalogue into it. */
import { setupI18n, type MessageDescriptor } from '@lingui/core';
import { compileMessage, type CompiledMessage } from '@lingui/message-utils/compileMessage';

const compiled = new Map<string, CompiledMessage>();

/** English stays in the code as ICU text, so that each part of the app downloads only its own. */
function compileOnce(message: string): CompiledMessage {
  const parts = compiled.get(message) ?? compileMessage(message);
  compiled.set(message, parts);
  return parts;
}

export const i18n = setupI18n({ locale: 'en', messages: { en: {} } }).setMessagesCompiler(compileOnce);

/** Lingui decodes escapes in a message after it has filled in the values, so a value's backslash goes in as one. */
const asText = (value: unknown) => (typeof value === 'string' ? value.replaceAll('\\', '\\x5c') : value);

/** What the `t`, `plural` and `select` macros call. */
export const macroRuntime = {
  _({ values, ...message }: MessageDescriptor): string {
    const texts =
      values && Object.fromEntries(Object.entries(values).map(([name, value]) => [name, asText(value)]));
    const descriptor = { ...message, values: texts };
    return i18n._(descriptor);
  },
};
