import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import type { Columns } from '../../protocol/settings';
import { LIMITS } from '../limits';
import { unescaped, type Chunk } from './excerpt';
import { FaultError, type Extraction } from './messages';
import { extractTree, type TreeRecord } from './table';

/** JSON and JSON Lines, whichever the extension says. Each object in an array is a record. */
export function extractJson(source: string, wanted: Columns): Extraction {
  const records: TreeRecord[] = [];
  const isLines = /^\{.*\}\s*^\{/m.test(source) && !/^\s*\[/.test(source);
  const documents = isLines ? [...source.matchAll(/\S[^\r\n]*/g)] : [{ 0: source, index: 0 }];
  const broken: number[] = [];
  documents.forEach(({ 0: json, index: offset }, line) => {
    const errors: ParseError[] = [];
    const tree = parseWithinLimit(json, errors);
    if (tree && errors.length === 0) return collect(tree, { source, offset, records });
    if (isLines) return void broken.push(line + 1);
    const [{ error, offset: at }] = errors;
    const place = json.slice(0, at).split('\n').length;
    throw new FaultError('damaged', `${printParseErrorCode(error)}, line ${place}`);
  });
  const detail = broken.slice(0, 5).join(', ');
  const loss = detail ? { code: 'bad-records' as const, detail } : undefined;
  return { ...extractTree(source, records, wanted), loss };
}

/** Python writes these for missing values, though JSON has no such numbers. */
const NOT_A_NUMBER = /(?:NaN|-?Infinity)(?<=[^\\]": ?[\w-]{3,9})(?=\s*[,}])/g;

function parseWithinLimit(json: string, errors: ParseError[]): Node | undefined {
  try {
    // An empty array gives no value, like `null`, which is too long to keep the offsets.
    const strict = json.replace(NOT_A_NUMBER, (value) => '[]'.padEnd(value.length));
    return parseTree(strict, errors, { allowTrailingComma: true });
  } catch {
    // The parser reports all but the overflow of its stack.
    throw new FaultError('nesting');
  }
}

interface Target {
  source: string;
  /** Where the parsed document begins in the source. */
  offset: number;
  records: TreeRecord[];
}

const ESCAPE = /\\(?:u[dD][89abAB]..\\u....|u....|.)/g;

function collect(root: Node, { source, offset, records }: Target): void {
  /** `{ "user": { "name": … } }` gives its record the value `user.name`. */
  const visit = (node: Node, name: string, holder: TreeRecord | undefined, depth: number): void => {
    if (depth > LIMITS.nesting) throw new FaultError('nesting');
    if (node.type === 'array') {
      for (const item of node.children ?? []) {
        if (item.type === 'array') visit(item, name, holder, depth + 1);
        else if (item.type === 'object')
          open(item, `${holder?.kind ?? ''}/${name}`, holder, depth + 1);
      }
    } else if (node.type === 'object') {
      for (const { children: [key, value] = [] } of node.children ?? []) {
        visit(value, name ? `${name}.${key.value}` : key.value, holder, depth + 1);
      }
    } else if (node.type !== 'null') {
      const quote = node.type === 'string' ? 1 : 0;
      const start = offset + node.offset + quote;
      const end = start + node.length - 2 * quote;
      const locate = (): Chunk[] =>
        unescaped(source, start, end, ESCAPE, ([escape]) => JSON.parse(`"${escape}"`));
      holder?.values.set(name, { value: String(node.value), locate });
    }
  };
  const open = (node: Node, kind: string, parent: TreeRecord | undefined, depth: number): void => {
    const record: TreeRecord = { kind, values: new Map(), parent };
    records.push(record);
    visit(node, '', record, depth);
  };
  if (root.type === 'object') open(root, '', undefined, 0);
  else visit(root, '', undefined, 0);
}
