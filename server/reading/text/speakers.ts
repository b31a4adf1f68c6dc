import { findMarks, type Mark } from './labels';
import { advance, type Line } from './lines';
import {
  hasTitle,
  isFieldLabel,
  isOrdinary,
  isRomaji,
  namesIn,
  soundsLikeSpeaker,
  speakerName,
} from './names';

/**
 * Marks each turn on its first line and takes the label off. Adds the speakers to `people`,
 * and tells whether they are marked with circles, as in the record of an assembly.
 */
export function markSpeakers(text: string, lines: Line[], people: Set<string>): boolean {
  const attendees = new Set([...people].map((name) => name.toLowerCase()));
  const marks = withoutAddresses(findMarks(text, lines), attendees);
  // In an assembly's record every turn has its circle, and other labels belong to the speech.
  const circled = marks.filter((mark) => mark.style === 'circle');
  const isAssembly =
    circled.length > marks.filter((mark) => mark.style === 'prefix').length &&
    circled.some(({ label, certain }) => certain || hasTitle(label));
  const turns = new Map<Line, Mark>();
  for (const { label, name, uses, isPerson } of judge(
    text,
    isAssembly ? circled : marks,
    attendees,
  )) {
    if (isPerson) for (const part of namesIn(label)) people.add(part);
    for (const mark of uses) {
      turns.set(mark.line, mark);
      mark.line.speaker = name;
      if (mark.style === 'suffix') mark.line.end = mark.edge;
      else advance(text, mark.line, mark.edge);
    }
  }
  if (turns.size > 0) endTurns(lines, turns);
  return isAssembly;
}

/** A name before a comma is spoken to, unless several attendees' items begin in that way. */
function withoutAddresses(marks: Mark[], attendees: Set<string>): Mark[] {
  const attends = ({ label }: Mark): boolean => attendees.has(label.toLowerCase());
  const named = marks.filter((mark) => mark.style === 'comma' && attends(mark));
  const isConvention = new Set(named.map(({ label }) => label)).size >= 2;
  return marks.filter((mark) => mark.style !== 'comma' || (isConvention && attends(mark)));
}

interface Speaker {
  label: string;
  name: string;
  uses: Mark[];
  /** Whether the label is surely a person's name, and so no subject. */
  isPerson: boolean;
}

/** Tells the speakers from the topics and fields that are labelled in the same way. */
function judge(text: string, marks: Mark[], attendees: Set<string>): Speaker[] {
  const labels = [...Map.groupBy(marks, ({ label }) => label.normalize())]
    .map(([label, uses]) => {
      const name = speakerName(label);
      const attends = attendees.has(name.toLowerCase());
      const sure = attends || hasTitle(label) || uses.some((mark) => mark.certain);
      const named = sure || soundsLikeSpeaker(name) || label[0] === '@';
      return { label, uses, name, named, sure, attends };
    })
    .filter(({ name, attends }) => attends || !isFieldLabel(name));
  const inSentence = ({ line }: Mark): boolean => /[.?!。？！]/.test(text[line.end - 1]);
  const inPerson = ({ line }: Mark): boolean => /\b(?:I|[Yy]ou)\b|\?/.test(line.head);
  const talking = labels.filter(({ uses }) => uses[0].style === 'prefix' && uses.some(inSentence));
  const isDialogue = talking.length >= 2;
  const anyNamed = labels.some(({ named }) => named);

  return labels.flatMap(({ label, uses, name, named, sure }): Speaker[] => {
    const speaker = (isPerson: boolean): Speaker[] => [{ label, name, uses, isPerson }];

    const { style } = uses[0];
    const recurs = uses.length >= 2;
    const speaks = uses.some(inSentence);
    // Many surnames are places too, as in `(長崎)`, so one passing use makes no person.
    if (named) return speaker(sure || recurs || (style !== 'suffix' && speaks));
    const ordinary = isOrdinary(name);
    // `○電源　再設計する` is an item on a list.
    if (style === 'circle')
      return ordinary && !recurs && !anyNamed && /[ぁ-鿿]/.test(name)
        ? []
        : speaker(!ordinary && speaks && recurs);
    if (style === 'suffix') {
      const isHandle =
        /^[a-z][\w-]+$/.test(name) && (isRomaji(name) || (uses.length >= 3 && !ordinary));
      return isHandle ? speaker(recurs || isRomaji(name)) : [];
    }
    if (style === 'cell') return [];
    if (/^[A-Z]{1,3}$/.test(name)) {
      return speaks || (recurs && isDialogue) ? speaker(recurs || uses.some(inPerson)) : [];
    }
    if (/^\p{Lu}\p{Ll}[\p{L}'’.-]*(?: \p{Lu}[\p{L}'’.-]*){0,2}$/u.test(name)) {
      const converses = recurs && uses.some(inPerson);
      if (ordinary) return converses && isDialogue ? speaker(false) : [];
      const isStranger = !recurs && attendees.size > 0;
      return isRomaji(name) || (speaks && isDialogue && !isStranger)
        ? speaker(uses.some(inPerson))
        : [];
    }
    // Any other word could as well be a topic: it must take turns with someone who is named.
    return speaks && isDialogue && anyNamed && !ordinary && (recurs || /^[ぁ-ん]{2,4}$/.test(name))
      ? speaker(false)
      : [];
  });
}

/** A heading ends any turn. One in a list ends with its item, and a signed line or a row is all of one. */
function endTurns(lines: Line[], turns: Map<Line, Mark>): void {
  let turn: Mark | undefined;
  for (const line of lines) {
    const leavesItem = turn?.line.kind === 'item' && line.depth <= turn.line.depth;
    if (line.speaker !== undefined) turn = turns.get(line);
    else if (turn && (line.kind === 'heading' || /suffix|cell/.test(turn.style) || leavesItem)) {
      line.speaker = null;
      turn = undefined;
    }
  }
}
