/** The one instance that every message is worded by. It speaks English until the app loads a catalogue into it. */
import { setupI18n } from '@lingui/core';
import { compileMessage, type CompiledMessage } from '@lingui/message-utils/compileMessage';

const compiled = new Map<string, CompiledMessage>();

/** English stays in the code as ICU text, so that each part of the app downloads only its own. */
function compileOnce(message: string): CompiledMessage {
  const parts = compiled.get(message) ?? compileMessage(message);
  compiled.set(message, parts);
  return parts;
}

export const i18n = setupI18n({ locale: 'en', messages: { en: {} } }).setMessagesCompiler(compileOnce);
