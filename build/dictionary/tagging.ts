import { Tag } from '../../server/terms/tags';
import type { IpadicEntry } from './ipadic';

const oneOf = (words: string): RegExp => new RegExp(`^(?:${words.trim().split(/\s+/).join('|')})$`);

const DATES =
  oneOf(`明治 大正 昭和 平成 令和 西暦 元年 元年度 年度 年度末 [今本昨前来翌次同毎当]年度?
  [\\d０-９一二三四五六七八九十]+[月日人つ] [月火水木金土日]曜日? 午前 午後`);
const POINTERS =
  oneOf(`自体 自身 そのもの 以外 同士 あと 先ほど 先程 皆さん 皆様 皆さま みなさん 方々
  大変 たいへん 是非 各種 当該 上記 下記 前述 別途 随時 適宜 再度 是非とも いろいろ 色々 さまざま 様々
  いかが ところ うち あたり 当たり 辺り 辺 幾つ いくつ 幾ら いくら それなり かなり もと なし お互い 互い
  誰か 何か ごらん おかげ 最初 最後 次 他 ほか 方 一人ひとり 一人一人 ご覧 ご存じ 御存じ ご存知 申しわけ 申し訳`);
/** Adverbial by the dictionary, but usually part of a compound when a noun touches them. */
const BINDING =
  oneOf(`時間 期間 結果 一時 夜間 昼間 休日 平日 祝日 放課後 将来 未来 生涯 長期 短期 早期
  深夜 早朝 日常 通常 事前 事後 産後 老後 戦後 前期 後期 中間 年間 月間 週間 季節 夏 冬 春 秋 夏季 冬季
  夏期 冬期 年末 年始 全体 絶対 直接 時代 世紀 現代 近代 当初 周辺 近辺 臨時 定時 常時 日中 朝`);
const ROLES =
  oneOf(`委員 議員 委員長 議長 会長 社長 部長 課長 係長 局長 次長 室長 所長 館長 校長 園長
  市長 区長 町長 村長 知事 大臣 総理 首相 長官 理事 参事 主査 教授 先生 監督 選手 容疑者 参考人 座長`);
const LIGHT_VERBS =
  oneOf(`あり ある 有る いる 居る おる なる 成る いう 言う 思う おもう 考える 存じる 存ずる
  申す 申し上げる 申しあげる いただく 頂く いただける くださる 下さる 願う 伺う うかがう おっしゃる やる
  行う 行なう おこなう いく 行く くる 来る まいる 参る みる 見る もらう あげる つく よる おく かかる
  ござる しれる わかる 分かる 聞く 出る 出す 持つ もつ とる 取る 関する 対する 係る ない 無い よい 良い
  いらっしゃる いい よろしい 宜しい ほしい 欲しい`);

export const DEPENDENT = /^名詞-(非自立|代名詞|.+-助動詞語幹)/;
const STRAY = /^(感動詞|フィラー|その他|名詞-一般|助詞-終助詞 [^かねよなの]|助動詞 [るりきつ])/;

/** The first rule that fits a word's part of speech, and its dictionary form, gives its tag. */
const RULES: [part: RegExp, tag: Tag, base?: RegExp][] = [
  [/^記号/, Tag.Noun, /^[々〆]$/],
  [/^記号/, Tag.Symbol],
  [/./, Tag.Symbol, /^[^\p{L}\p{N}]+$/u],
  [/^名詞-数/, Tag.Number],
  [DEPENDENT, Tag.Dependent],
  [/^名詞-接尾-助数詞/, Tag.Counter],
  [/^名詞/, Tag.Pointer, DATES],
  [/^名詞(?!-接尾-特殊)/, Tag.Pointer, POINTERS],
  [/^名詞-一般/, Tag.Pointer, oneOf('先 後')],
  [/^名詞-サ変接続/, Tag.Pointer, /^お[一-鿿]+[ぁ-ん]?$/],
  [/^名詞-接尾-人名/, Tag.Honorific],
  [/^名詞(?!-固有)/, Tag.Plural, oneOf('等 ら たち 達 ども ごと 毎')],
  [/^名詞-接尾/, Tag.AdjectiveSuffix, oneOf('的 がち')],
  [
    /^名詞-接尾/,
    Tag.InnerSuffix,
    oneOf('内 側 向け 用 別 間 当たり あたり 以外 どおり 通り 済み 済'),
  ],
  [/^名詞-接尾-副詞可能/, Tag.InnerSuffix],
  [/^名詞-接尾-サ変接続/, Tag.ActionSuffix],

  [/^名詞(?!-固有)/, Tag.Role, ROLES],
  [/^名詞-接尾/, Tag.Suffix],
  [/^名詞-副詞可能/, Tag.Quality, BINDING],
  [/^名詞-固有名詞-人名/, Tag.Person],
  [/^名詞-固有名詞/, Tag.Proper],
  [/^名詞-サ変接続/, Tag.Action],
  [/^名詞-ナイ形容詞語幹/, Tag.Noun, /^問題$/],
  [/^名詞-(形容動詞語幹|ナイ形容詞語幹)/, Tag.Quality],
  [/^名詞-一般/, Tag.Noun],
  [/^名詞/, Tag.Pointer],
  [/^(接頭詞|連体詞)/, Tag.Near, oneOf('この 同 本 当 今 現')],
  [/^接頭詞/, Tag.Demonstrative, oneOf('各 両 某 貴 他 翌 昨')],
  [/^接頭詞/, Tag.Other, oneOf('お ご 御 約 計 第 毎 延べ いま')],
  [/^接頭詞-名詞接続/, Tag.Prefix],
  [/^動詞/, Tag.Do, oneOf('する できる 出来る いたす 致す なさる')],
  [/^(動詞|形容詞)-自立/, Tag.ClauseEnd, LIGHT_VERBS],
  [/^動詞-自立/, Tag.Verb],
  [/^形容詞-自立/, Tag.Adjective],
  [/^連体詞/, Tag.Demonstrative],
  [/^助詞-連体化/, Tag.No],
  [/^助詞-格助詞/, Tag.About, /^(に(つい|つき|関し|関す|かんし)|を(めぐ|巡))/],
  [/^助詞-格助詞-一般/, Tag.Case, oneOf('を が')],
  [/^助詞-格助詞-一般/, Tag.No, oneOf('の')],
  [/^助詞-格助詞-連語/, Tag.ClauseEnd, /(る|いう|いった)$/],
  [/^(動詞|形容詞|助動詞)/, Tag.ClauseEnd],
];

export function tagOf({ surface, part, form, base }: IpadicEntry): Tag {
  if (part === '助動詞' && surface === 'な') return Tag.Na;
  if (/^[ぁ-ん]$/.test(surface) && STRAY.test(`${part} ${surface}`)) return Tag.Stray;
  const tag = RULES.find((rule) => rule[0].test(part) && (rule[2]?.test(base) ?? true))?.[1];
  return tag === Tag.Verb && form === '連用形' ? Tag.VerbStem : (tag ?? Tag.Other);
}
