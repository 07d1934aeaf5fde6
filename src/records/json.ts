import { printParseErrorCode, visit } from 'jsonc-parser';
import type { Problem, SyntaxSlip } from './problems';
import { accept, refuse, type Result } from './result';

/** JSON starts with an ASCII character, so its first two bytes tell the encoding, with a byte-order mark or without. */
export const encodingOf = ([first, second]: Uint8Array): string =>
  first === 0xfe || first === 0 ? 'utf-16be' : first === 0xff || second === 0 ? 'utf-16le' : 'utf-8';

export const decodeText = (bytes: Uint8Array): string => new TextDecoder(encodingOf(bytes)).decode(bytes);

interface SyntaxFault {
  name: ReturnType<typeof printParseErrorCode>;
  offset: number;
  length: number;
  line: number;
  column: number;
}

const MOST_FAULTS = 100;

/** `JSON.parse` words its errors differently in each browser, and often without a place. */
function syntaxFaults(text: string): SyntaxFault[] {
  const faults: SyntaxFault[] = [];
  function onError(code: number, offset: number, length: number, line: number, column: number) {
    faults.push({ name: printParseErrorCode(code), offset, length, line: line + 1, column: column + 1 });
    if (faults.length === MOST_FAULTS) throw new RangeError();
  }
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // There are faults enough, or more open brackets than the stack can follow.
  }
  return faults;
}

function slipAt(text: string, { name, offset }: SyntaxFault): SyntaxSlip {
  const found = text.charAt(offset);
  if (name === 'InvalidCommentToken') return 'comment';
  if (name === 'CommaExpected') return 'missingComma';
  if (/[\]}]/.test(found) && text.slice(0, offset).trimEnd().endsWith(',')) return 'extraComma';
  return name === 'InvalidSymbol' && /['‘“„\p{L}]/u.test(found) ? 'quotes' : 'other';
}

function syntaxProblem(text: string): Problem {
  const faults = syntaxFaults(text);
  const [first] = faults;
  const unclosed = faults.some(
    ({ name }) => name === 'CloseBraceExpected' || name === 'CloseBracketExpected',
  );
  if (!first || (unclosed && first.offset + first.length >= text.length)) return { code: 'cutOff' };
  return { code: 'badSyntax', slip: slipAt(text, first), line: first.line, column: first.column };
}

export function parseJson(bytes: Uint8Array): Result<unknown> {
  const text = decodeText(bytes).trimEnd();
  const json = text.trimStart();
  if (json === '') return refuse({ code: 'empty' });
  try {
    return accept(JSON.parse(json));
  } catch {
    return refuse(/^([{[]|\/[/*])/.test(json) ? syntaxProblem(text) : { code: 'notJson' });
  }
}
