/** What can be wrong with a translation, whatever it says. Lingui builds each of these without a word. */
import { compileMessageOrThrow, type CompiledMessage } from '@lingui/message-utils/compileMessage';

interface Choice {
  value: string;
  kind: string;
  cases: string[];
}

/** The values that a message prints, and those that it chooses its words by. */
function partsOf(tokens: CompiledMessage, counted?: string): { printed: string[]; choices: Choice[] } {
  const [printed, choices]: [string[], Choice[]] = [[], []];
  for (const token of tokens) {
    if (token === '#' && counted) printed.push(counted);
    if (typeof token === 'string') continue;
    const [value, kind = '', format] = token;
    if (typeof format !== 'object' || kind === 'date') {
      printed.push(value);
      continue;
    }
    const { offset, ...cases } = format as Record<string, CompiledMessage>;
    choices.push({ value, kind, cases: Object.keys(cases) });
    for (const inner of Object.values(cases).map((text) =>
      partsOf(text, kind === 'select' ? counted : value),
    )) {
      printed.push(...inner.printed);
      choices.push(...inner.choices);
    }
  }
  return { printed, choices };
}

const tagsOf = (text: string): string => [...new Set(text.match(/<\/?\d+\/?>/g))].sort().join('');

function pluralFault({ value, cases }: Choice, locale: string): string | undefined {
  const rules = new Intl.PluralRules(locale);
  const known: string[] = rules.resolvedOptions().pluralCategories;
  const stray = cases.find((form) => !known.includes(form) && !/^\d+$/.test(form));
  if (stray) return `{${value}} has the plural form "${stray}", which this language lacks`;
  // A form that only millions take, as French has, may be left out.
  const needed = Array.from({ length: 200 }, (_, count) => count).filter(
    (count) => !cases.includes(`${count}`),
  );
  const missing = needed.map((count) => rules.select(count)).find((form) => !cases.includes(form));
  return missing && `{${value}} lacks the plural form "${missing}"`;
}

/** A translation may choose its words by any of the values, and must print all that the English prints. */
export function translationFault(english: string, translation: string, locale: string): string | undefined {
  if (!translation.trim()) return 'It is not translated';
  let tokens: CompiledMessage;
  try {
    tokens = compileMessageOrThrow(translation);
  } catch (error) {
    return `It is no ICU message: ${(error as Error).message}`;
  }
  const [source, target] = [partsOf(compileMessageOrThrow(english)), partsOf(tokens)];
  const given = [...source.printed, ...source.choices.map(({ value }) => value)];
  const unknown = [...target.printed, ...target.choices.map(({ value }) => value)].find(
    (value) => !given.includes(value),
  );
  if (unknown) return `There is no value {${unknown}}`;
  const dropped = source.printed.find((value) => !target.printed.includes(value));
  if (dropped) return `It leaves out {${dropped}}`;
  if (tagsOf(english) !== tagsOf(translation)) return `Its tags must be ${tagsOf(english) || 'none'}`;
  const unended = target.choices.find(({ cases }) => !cases.includes('other'));
  if (unended) return `{${unended.value}} has no case "other"`;
  return target.choices
    .filter(({ kind }) => kind === 'plural')
    .map((choice) => pluralFault(choice, locale))
    .find(Boolean);
}
