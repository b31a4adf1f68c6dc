/** What tells a person's name from any other short label. */
import { isOrdinaryWord, isSurname } from './lexicon';

const MINISTRY =
  '(?:内閣総理|内閣府|内閣官房|国務|総務|法務|外務|財務|文部科学|厚生労働|農林水産|経済産業|国土交通|環境|防衛)(?=副?大臣|副?長官)';
/** Titles that follow a bare name. Others may follow a department: 甲野庶務課長. */
const PERSONAL_RANK =
  '政府参考人|政府特別補佐人|参考人|公述人|証人|委員長|委員|議長|議員|先生|教授';
const RANK =
  `${PERSONAL_RANK}|大臣政務官|大臣|会長|理事長|理事|監事|幹事|座長|主査|知事|教育長|教育次長|次長|` +
  '(?:[市区町村部課係室局所館校園社班場院]|センター|事務総)長|当局者|長官|総裁|参事官?|主幹|主任|主事|技監|取締役|専務|常務|リーダー|マネージャー?';
const DEPUTY = '(?:代理|補佐|代行|兼務)?';
const HONORIFIC = /(?:君|くん|さん|氏|(?<![仕模同多])様|殿)$/;
const TITLE = new RegExp(`(?:${MINISTRY})?副?(?:${RANK}|(?<=..)(?:管理者|[官監]))${DEPUTY}$`);
const PERSONAL_TITLE = new RegExp(`^(?:副?(?:${PERSONAL_RANK})|.*大臣)`);
const MEMBER_TITLE = /副?(?:委員長?|議長|議員)$/;
const LEADING_TITLE = new RegExp(`^.*(?:${RANK}|兼務)(?=\\s*\\S.)`);
const SEAT = /^[\d０-９一二三四五六七八九十]+番\s*/;
const WESTERN_TITLE =
  /^(?:Mr|Mr?s|Dr|Prof|Cllr|(?:Councill?or|Council ?member|Commissioner|Trustee)s?|Mayor|(?:Vice )?Chair(?:man)?(?= ))\b\.? ?/i;

/** A label that runs straight into the speech: `甲野委員長これより…`, `甲野太郎君まず…`. */
export const GLUED_LABEL = new RegExp(
  `^[^\\s、。「」：:]{1,24}?(?:君|${RANK})${DEPUTY}(?![長のをにがへ]|(?<=[員事])会)`,
);

/** Most surnames that the dictionary lacks end in one of a few characters. */
const SURNAME_SHAPE =
  /^\p{sc=Han}{1,2}[田野藤川山本村井木原島嶋崎﨑沢澤橋林森谷岡松辺邊邉浦沼瀬尾宮池垣塚坂江]$/u;
const GIVEN_NAME = /^(?:\p{sc=Han}{1,3}|[ぁ-ん]{2,3}子?)$/u;
const ROMAJI = /^(?:(?:[kgsztdnhbpmr]y|sh|ch|ts|[kgsztdnhfbpmyrwj])?[aiueo]n?){2,6}$/;

const FIELD = new RegExp(
  '^(?:' +
    [
      '.*(?:日時|日程|日付|場所|会場|事項|内容|結果|状況|予定|方針|方法|資料|議題|案件|課題|問題|目的|概要|理由|期限|期間|時間|について|の件|者名|[出欠]席.*|参加者)',
      '日|件名|会議名|議事|議案|議事録|記録|次回|前回|今回|担当者?|作成者?|記録者|書記|備考|補足|参考|注意?|例',
      '結論|決定|決議|報告|連絡|確認|検討|提案|要望|意見|質問|回答|質疑|背景|経緯|現状|進捗|原因|対策|対応|宿題|その他|メモ|まとめ|開会|閉会|休憩|再開|午[前後].*|第\\d.*',
      'todo|fixme|done|wip|tbd|fyi|n\\.?b|p\\.?s|re|cc|to|from|subject|url|https?|links?|q&a|pr|ai|ok|id|ci|api',
      'date|time|when|where|who|what|why|how|location|place|venue|title|agenda|topics?|notes?|actions?(?: items?)?',
      'decisions?|resolution|resolved|conclusion|consensus|summary|status|updates?|next(?: \\w+)?|owner|due|deadline',
      'issues?|problem|solution|result|reason|goals?|background|context|example|question|answer|proposal|discussion|motion|vote',
      'pros?|cons?|risks?|warning|error|slides?|recording|source|see|edit|presenters?|(?:option|step|item|stage|phase|part) \\w+',
    ].join('|') +
    ')$',
  'i',
);

/** Those who speak, but under no name of their own. Their words are never dropped as names. */
const ROLE =
  /^(?:事務局|司会|進行|全員|一同|先方|当方|弊社|顧客|all|everyone|chair(?:man|person)?|(?:speaker|話者) ?[\w０-９]+)$/i;

/** Whether the label heads a field or a section: `日時`, `議事日程`, `TODO`. */
export const isFieldLabel = remembered((label): boolean => {
  return FIELD.test(label.normalize('NFKC').replace(/[\d.]+$/, ''));
});

/** Whether the label says by itself that someone speaks: it has a title or a surname. */
export const soundsLikeSpeaker = remembered((label): boolean => {
  if (ROLE.test(label) || WESTERN_TITLE.test(label) || hasTitle(label)) return true;
  const surname = surnameOf(label);
  if (!surname) return false;
  const given = label.slice(surname.length).trim();
  return (
    given === '' ||
    (surname.length > 1 &&
      GIVEN_NAME.test(given) &&
      !isOrdinaryWord(given.slice(0, 2)) &&
      !isOrdinary(label))
  );
});

export const hasTitle = remembered((label): boolean => {
  return HONORIFIC.test(label) || TITLE.test(label);
});

/** Whether the label is made of words that are no names: `電源`, `電源基板`, `Budget Review`. */
export function isOrdinary(label: string): boolean {
  if (/^[a-z]/i.test(label)) return label.toLowerCase().split(' ').every(isOrdinaryWord);
  return (
    isOrdinaryWord(label) ||
    (label.length > 3 && [label.slice(0, 2), label.slice(-2)].every(isOrdinaryWord))
  );
}

export function isRomaji(word: string): boolean {
  return ROMAJI.test(word.toLowerCase()) && !isOrdinary(word);
}

/** The name by which a speaker is known in every meeting: 甲野太郎 for `議長（甲野太郎君）`. */
export const speakerName = remembered((label): string => {
  const name = closeUp(personIn(label).replace(HONORIFIC, ''));
  // A member is one speaker, in the chair or out of it.
  const member = name.replace(MEMBER_TITLE, '');
  const plain = (text: string): string => text.replace(/[（(].+[）)]/, '');
  const isName = member !== name && nameBeforeTitle(plain(name)) === plain(member);
  return (isName ? member : name) || label;
});

/** The bare names in a person's label: the whole, and each part that the text sets apart. */
export const namesIn = remembered((label): readonly string[] => {
  const person = personIn(label)
    .replace(/[（(][^（()）]*[）)]?/g, '')
    .replace(WESTERN_TITLE, '')
    .trim();
  const bare = person
    .replace(HONORIFIC, '')
    .replace(/(?<=\p{L}{3})\.$/u, '')
    .trim();
  const untitled = TITLE.test(closeUp(bare))
    ? nameBeforeTitle(closeUp(bare))
    : bare.replace(LEADING_TITLE, '').trim();
  if (ROLE.test(bare) || /^[\w\sＡ-Ｚ]?$/.test(untitled)) return [];
  const whole = closeUp(untitled);
  if (/[ぁ-鿿]/.test(whole) && isOrdinary(whole)) return [];
  const words = untitled.split(/\s+/);
  // Japanese names are padded to line up, as in `甲　野　太　郎`, and Mr Button is no button.
  const parts = words.filter(
    (word, at) =>
      word.length > 1 &&
      !/^(?:[a-z]{1,3}|\w\.)$/.test(word) &&
      !((at > 0 || /[ぁ-鿿]/.test(word)) && isOrdinary(word)),
  );
  const surname = surnameOf(whole);
  return [
    ...new Set([
      whole,
      ...(words.length <= 3 ? parts : []),
      ...(surname && surname.length > 1 ? [surname] : []),
    ]),
  ];
});

/** Of `議長（甲野太郎君）`, `（甲野太郎議長）` and `Kono (Acme)`, the part that names the person. */
function personIn(label: string): string {
  const [, outer = label, inner] = /^(.*?)\s*[（(]([^（()）]+)[）)]$/.exec(label) ?? [];
  const office = outer.replace(SEAT, '');
  const isOffice = office === '' || (TITLE.test(office) && !nameBeforeTitle(office));
  if (!inner || !(isOffice || HONORIFIC.test(inner))) return office.replace(/^@/, '');
  return inner.replace(TITLE, '') || inner;
}

function closeUp(name: string): string {
  return name.trim().replace(/\s+/g, /[ぁ-鿿]/.test(name) ? '' : ' ');
}

/** 甲野 from `甲野委員長` or `甲野庶務課長`, but nothing from `庶務課長`. */
function nameBeforeTitle(label: string): string {
  const rest = label.replace(TITLE, '');
  const surname = surnameOf(rest);
  if (surname && (surname.length > 1 || !isOrdinaryWord(rest.slice(0, 2)))) {
    return rest.length <= 5 &&
      soundsLikeSpeaker(rest) &&
      PERSONAL_TITLE.test(label.slice(rest.length))
      ? rest
      : surname;
  }
  const mayBeName = rest.length <= 4 && !isOrdinary(rest) && !/^[各全副元前]|^.小$/.test(rest);
  return mayBeName && PERSONAL_TITLE.test(label.slice(rest.length)) ? rest : '';
}

/** The surname that a Japanese name begins with. */
function surnameOf(name: string): string | undefined {
  if (!/^\p{sc=Han}/u.test(name)) return undefined;
  const [three, two, one] = [3, 2, 1].map((length) => name.slice(0, length));
  const hasShape = (word: string): boolean =>
    SURNAME_SHAPE.test(word) && !isOrdinaryWord(word) && !isOrdinaryWord(word.slice(0, 2));
  const isWhole = name.length === 1 || !isOrdinaryWord(two);
  return (
    [three, two].find(isSurname) ??
    [two, three].find(hasShape) ??
    (isWhole && isSurname(one) ? one : undefined)
  );
}

/** The same speakers come up in file after file. */
function remembered<Verdict>(judge: (label: string) => Verdict): (label: string) => Verdict {
  const verdicts = new Map<string, Verdict>();
  return (label) => {
    // A longer string is a view of its file's text, which it would keep alive.
    if (label.length > 12) return judge(label);
    if (verdicts.size >= 5000) verdicts.clear();
    if (!verdicts.has(label)) verdicts.set(label, judge(label));
    return verdicts.get(label) as Verdict;
  };
}
