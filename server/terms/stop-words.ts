import { Tag } from './tags';

const LISTS: [Tag, string][] = [
  [Tag.Article, 'the my our your his her its their'],
  [Tag.This, 'this'],
  [Tag.Any, 'a an these those such some any each every other another many'],
  [Tag.Of, 'of for'],
  [Tag.On, 'about on regarding concerning'],
  [
    Tag.To,
    `to will would shall should can could may might must cannot i we you they please let don't
    doesn't didn't can't won't wouldn't shouldn't couldn't i'll we'll i'd we'd`,
  ],
  [Tag.Mister, 'mr mrs ms dr prof sir madam'],
  [
    Tag.Stop,
    // Pronouns and determiners.
    `me mine myself us ours ourselves yours yourself he him himself she hers herself it itself them
    theirs themselves that who whom whose which what whatever whichever whoever all both either
    neither few fewer more most much less least no none own same several
    enough anybody anyone anything everybody everyone everything nobody nothing
    somebody someone something else one two three four five six seven eight nine ten first second
    third last next ` +
      // Prepositions and conjunctions.
      `above across after against along among around as at before behind below beside besides
      between beyond by despite down during except from in inside into like near off onto out
      outside over past per since than through throughout till toward towards under unlike until up
      upon versus vs via with within without and or but nor so yet if unless because although though
      while whereas whether when whenever where wherever why how however therefore thus hence ` +
      // Light verbs and adverbs.
      `be am is are was were been being have has had having do does did done doing get got gotten
      getting go goes going gone went come came coming make made making take took taken taking give
      gave given giving put putting say said saying tell told see saw seen seeing seem know knew
      known think thought thinking want try trying mean means meant look looking feel felt guess
      need using used able not also once again almost already always never ever often sometimes just
      only even still too very quite rather really here there now then today yesterday tomorrow
      maybe perhaps instead otherwise anyway well back away etc e.g i.e eg ie ` +
      // Spoken fillers.
      `ah eh er erm hm hmm huh mhm mm oh uh uh-huh um umm yeah yep yes yup nope ok okay alright
      right sure hello hi hey bye thank thanks sorry gonna wanna gotta kinda sorta kind sort lot bit
      thing things stuff way pretty good great fine cool ` +
      // Dates.
      `january february march april june july august september october november december jan feb mar
      apr jun jul aug sep sept oct nov dec monday tuesday wednesday thursday friday saturday sunday
      pm a.m p.m`,
  ],
];

/** English words that are never terms, each with what it says of the word after it. */
export const STOP_WORDS = new Map<string, Tag>(
  LISTS.flatMap(([tag, words]) => words.split(/\s+/).map((word): [string, Tag] => [word, tag])),
);
