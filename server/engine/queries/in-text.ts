// Questions about one file's text.
import { CONTINUED, type CorpusFile, termEnd, termStart } from '../../corpus/file';
import { offsetAt, type Position, positionAt } from '../../corpus/positions';
import type { Mark, Place } from '../../protocol/results';
import { countUpTo } from '../../support/arrays';
import { Trait } from '../../terms/types';
import type { View } from '../view';
import { hitsOf } from './hits';
import { familyOf, membersOf } from './lookup';
import { mentionOf } from './mentions';
import { rankedObjects } from './objects';

/** The token at which the term under a position starts. A cursor just after a term is on it. */
export function tokenAt(file: CorpusFile, position: Position): number | undefined {
  const { start, traits } = file.entry.tokens;
  const offset = offsetAt(file.entry, position);
  const last = countUpTo(start, offset) - 1;
  // A name's lead may cover tokens that are no terms.
  for (let token of [last + 2, last + 1, last, last - 1]) {
    while (file.terms[token] === CONTINUED) token--;
    if (token < 0 || token >= start.length || !(traits[token] & Trait.Term)) continue;
    if (termStart(file, token) <= offset && offset <= termEnd(file, token)) return token;
  }
  return undefined;
}

export function rangeOf(file: CorpusFile, token: number): Mark['range'] {
  return {
    start: positionAt(file.entry, termStart(file, token)),
    end: positionAt(file.entry, termEnd(file, token)),
  };
}

/** The tokens in a file that mention any of the terms. */
export function tokensOf({ entry, terms }: CorpusFile, wanted: Iterable<number>): number[] {
  const set = new Set(wanted);
  const tokens: number[] = [];
  terms.forEach((term, token) => {
    if (set.has(term) && entry.tokens.traits[token] & Trait.Term) tokens.push(token);
  });
  return tokens;
}

export function marks(view: View, file: CorpusFile, top: number): Mark[] {
  const shown = rankedObjects(view).slice(0, top);
  const ranks = new Map(shown.map(({ term }, rank) => [term, rank]));
  return tokensOf(file, ranks.keys()).map((token) => ({
    term: view.vocabulary.names[file.terms[token]],
    rank: ranks.get(file.terms[token])!,
    range: rangeOf(file, token),
  }));
}

/** The next or previous mention in time of the term at a token. After the last comes the first. */
export function stepMention(
  view: View,
  file: CorpusFile,
  token: number,
  step: 1 | -1,
): Place | null {
  const hits = hitsOf(view, membersOf(familyOf(view, file.terms[token])));
  const here = hits.findIndex((hit) => hit.file === file && hit.token === token);
  const next = here < 0 ? hits.at(step === 1 ? 0 : -1) : hits.at((here + step) % hits.length);
  return next ? mentionOf(next) : null;
}
