import { isFieldLabel } from '../text/names';
import { Excerpt, unescaped } from './excerpt';
import type { Entry, Extraction } from './messages';

/** `<v Kono Taro>` as Teams writes it, or `Kono Taro: ` as Zoom does. */
const VOICE = /^<v[^\s>]*\s+([^>]+)>|^(?:>> ?|- )?([^\s:：<][^:：。、?!]{0,49})(?::\s|：)/;
const MARKUP = /<[^<>]*>|\{\\[^{}]*\}|&(?:amp|lt|gt|nbsp|lrm|rlm);/g;
const ENTITIES: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&nbsp;': ' ' };

/** WebVTT and SRT. The cues of one speaker make one turn, since they cut sentences anywhere. */
export function extractCaptions(source: string): Extraction {
  const excerpt = new Excerpt(source);
  const entries: Entry[] = [];
  let ending = '';
  for (const cue of withoutRolling(cuesOf(source))) {
    for (const [index, { text, start }] of cue.entries()) {
      const voice = VOICE.exec(text);
      const label = voice?.[1] ?? (index === 0 && voice && isName(voice[2]) ? voice[2] : undefined);
      const name = label?.replace(/^\[(.+)\]$/, '$1').replace(/\s+/g, ' ');
      let entry = entries.at(-1);
      if (!entry || (name !== undefined && name !== entry.speaker)) {
        excerpt.insert('\n');
        entry = { start: excerpt.length, end: excerpt.length, speaker: name ?? '', date: null };
        entries.push(entry);
      } else excerpt.insert(separator(ending, index));
      const from = start + (name && voice ? voice[0].length : 0);
      const end = start + text.length;
      for (const chunk of unescaped(source, from, end, MARKUP, ([tag]) => ENTITIES[tag] ?? '')) {
        excerpt.add(chunk);
        ending = chunk.value.slice(-1) || ending;
      }
      entry.end = excerpt.length;
    }
  }
  return { ...excerpt.finish(), entries, flowing: true };
}

type Cue = { text: string; start: number }[];

/**
 * The lines from each pair of times to the next, less comments and the names of cues. Caption
 * libraries give no offsets, and refuse a whole file for one odd block.
 */
function cuesOf(source: string): Cue[] {
  const cues: Cue[] = [];
  let cue: Cue | undefined;
  let opensBlock = false;
  let mayBeName = false;
  for (const { 1: line, index } of source.matchAll(/([^\r\n]*)(?:\r{0,2}\n|\r|$)/g)) {
    const text = line.trim();
    const isTimes = /^[\d:.,]+\s*-->/.test(text);
    if (isTimes) {
      if (mayBeName) cue?.pop();
      cues.push((cue = []));
    } else if (opensBlock && /^(?:NOTE|STYLE|REGION|WEBVTT)(?:\s|$)/.test(text)) cue = undefined;
    else if (text !== '') cue?.push({ text, start: index + line.indexOf(text) });
    // A cue's number may follow the last one's text with no empty line.
    mayBeName = !isTimes && text !== '' && (opensBlock || /^\d+$/.test(text));
    // YouTube opens a cue with a line of one space.
    opensBlock = line === '' || (text === '' && cue?.length !== 0);
  }
  return cues;
}

/** Automatic captions roll: each cue opens with the line that the one before ended with. */
function withoutRolling(cues: Cue[]): Cue[] {
  const words = (line?: Cue[number]): string | undefined => line?.text.replace(MARKUP, '');
  const repeats = cues.map((cue, at) => at > 0 && words(cue[0]) === words(cues[at - 1].at(-1)));
  const rolls = repeats.filter(Boolean).length > cues.length / 2;
  return rolls ? cues.map((cue, at) => cue.slice(Number(repeats[at]))) : cues;
}

function isName(label: string): boolean {
  const words = label.replace(/[(（].*/, '').split(/\s/);
  return words.filter((word) => /^[a-z]/.test(word)).length <= 2 && !isFieldLabel(label);
}

/** Japanese is wrapped inside a cue with no space, and cut between cues at pauses. */
function separator(ending: string, lineInCue: number): string {
  if (/[.?!。？！]/.test(ending)) return '\n';
  return ending > '\u2e80' && lineInCue > 0 ? '' : ' ';
}
