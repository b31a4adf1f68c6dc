// The words by which a header's fields and an attendance list are known.

const anyOf = (...patterns: string[]): string => patterns.join('|');

const spaced = (labels: string): string => labels.replace(/[一-鿿](?=[一-鿿])/g, '$&[ 　]{0,4}');

/** For labels that also open sentences: `Created a branch`, `Roll call vote on the budget`. */
const alone = (labels: string): string => `(?:${labels})(?! [a-z])`;

const WHEN = anyOf(
  spaced('開催日時|開催年月日|開催日|会議日時|会議日|実施日時?|日時|日付|期日|年月日'),
  '(?:meeting )?date(?: ?(?:and|&|/) ?time)?',
  '(?:event|meeting) time|when|held on',
);

/** As in 説明のため出席した理事者氏名. */
const THOSE_WHO_ATTEND =
  '(?:会議|説明のため)?(?:に|の)?ご?' +
  '(?:出席|欠席|参加|同席|陪席|列席)(?:した)?(?:予定)?' +
  '(?:者|委員|議員|理事者?|説明員|メンバー?|事務局職員)(?:氏名|一覧|名簿)?';

const WHO = anyOf(
  spaced(THOSE_WHO_ATTEND),
  spaced('出席|欠席|参加|説明員'),
  spaced('記録者|議事録(?:作成者?|担当者?|係)|作成者|筆記者|書記'),
  '(?:(?:remote|in[- ]person|on[- ]?site|other|meeting) )?(?:attendees|attendance|participants)',
  '(?:(?:members|also|others|staff) )?(?:present|absent)',
  'in attendance|attending|regrets|apologies',
  'scribes?|note[- ]?takers?',
  'ayes|yeas|noes|nays',
  alone('roll call|abstain(?:ed|ing)?|excused'),
);

/** These name people in a header, but may be speakers or subjects further down. */
const OFFICERS = anyOf(
  '理事|監事|議長|司会|記録|オブザーバー?|メンバー?|ゲスト',
  'chair(?:s|ed by)?|guests|observers|members',
);

const ELSE = anyOf(
  spaced('開催場所|場所|会場|会議名|開催時間|時間'),
  spaced('傍聴者数?|傍聴人|作成日時?|(?:最終)?更新日時?'),
  'location|venue|place|where|time|recording',
  alone('(?:created|last edited)(?: time| by)?'),
);

const ITEM_NUMBER = '(?:[\\d０-９]{1,2}[.．、)）]?[ 　]*)?';
const BULLETS = '[|:*【[［<＜○◯〇◆◇◎▼ 　]{0,4}';
const REMARK = '(?:[ 　]*[（(][^（()）]{0,20}[）)])?';
const SEPARATOR = anyOf('[ 　*]*[:：|】\\]］>＞\\t][ 　*:：|\\t]*', '[ 　*]*$', '　');

/** Its groups: a label of a date, of people or of officers; then a separator, or a mere space. */
export const FIELD = new RegExp(
  `^${ITEM_NUMBER}${BULLETS}(?:(${WHEN})|(${WHO})|(${OFFICERS})|${ELSE})` +
    `${REMARK}(?:(${SEPARATOR})|( ))`,
  'i',
);

const MADE = anyOf(
  '作成日時?',
  'created(?:[ _](?:time|at|on))?',
  '(?:creation|created)[ _]date',
  'date[ _]created',
);
export const CREATED = new RegExp(`^\\W{0,3}(?:${MADE})[\\s*:：|=]`, 'i');

export const NAME_COLUMN = /^(?:(?:full )?name|abbreviation|initials|handle|氏\s*名|名前|委員名)$/i;

const SECTION_START = anyOf(
  '[○◯〇◎◆【■]',
  '[\\d０-９]+[.．、]\\s*\\D{0,8}(?:議|事項|内容)',
  '\\W{0,3}(?:議\\s*[題事]|内\\s*容|agenda|minutes|discussion|notes|transcript)',
);
export const NEXT_SECTION = new RegExp(`^(?:${SECTION_START})`, 'i');

const NO_PERSON = anyOf(
  '会社|大学|法人|協会|[社部課室局係班会省庁所]|チーム|グループ',
  '以上|全員|なし|[ほ他]か?',
  '[\\d０-９一二三四五六七八九十]+[名人]',
  '\\b(?:inc|ltd|llc|corp|team|none|all|others|n/a|tbd)\\.?',
);
export const ORGANISATION = new RegExp(`(?:${NO_PERSON})$`, 'i');
