// Words that any meeting uses, whatever it is about. A term that is one of them is never listed; a
// compound that ends in one has that much against it. Nothing here belongs to a field or a place.

/** How a meeting is run, who runs it, and its papers. */
const PROCEDURE = `
  議題 議案 議事 議事録 議決 決議 動議 発議 日程 次第 本件 案件 事案 事項 質疑 質問 答弁 回答 発言 討論 議論
  審議 審査 協議 採決 採択 不採択 可決 否決 賛成 反対 異議 挙手 起立 承認 同意 付託 継続 陳情 請願 意見書
  要望書 条例 規則 要綱 法案 法律案 修正案 改正 改定 改訂 制定 施行 規定 諮問 答申 専決処分 開会 閉会 休憩
  会議 会合 委員会 審議会 検討会 連絡会 説明会 定例会 本会議 総会 議会 会派 無所属 委員 委員長 議長 議員 理事
  理事者 幹事 書記 事務局 所管 担当 部長 課長 局長 区長 市長 町長 知事 大臣 証人 参考人 互選 選任 指名 異動
  報告 説明 資料 別紙 項番 ページ 記載 概要 素案 案文 アジェンダ ミーティング アンケート パブリックコメント 視察
  前回 次回 まとめ 手続 手続き 勉強会 ワークショップ ヒアリング 全会一致 臨時会 傍聴 提出者 陳情者 請願者 候補者
  対面 オンライン
  agenda minutes meeting chair motion vote consensus objection quorum attendee member presenter
  slide presentation queue stage todo fyi announcement discussion discuss question comment
  conclusion resolution proposal agree approve approval report update review item topic issue pr`;

/** The fields of forms, and measures. */
const FORMS = `
  件名 名称 番号 日時 場所 所在地 住所 期間 期限 工期 金額 額 価格 総額 単価 件数 人数 割合 合計 内訳 増 減
  増額 減額 区分 分類 種別 項目 方法 方式 理由 目的 内容 備考 対象 相手方 契約 入札 落札 選定 公募 申請 募集
  応募 認定 支給 歳入 歳出 款 決算額 予算額 補正 実績 指標 評価 点数 基準 年度 税込み 応札 請負 仕様書
  株式会社 共同企業体 代表者 取締役 支店 科目 収支 面積 構造 所見 総括 シート 満足度
  date time utc week month year number amount total status link page section version name list`;

/** Nouns for what is done or said about anything at all. */
const ABSTRACT = `
  事業 施策 取組 取り組み 取組み 対応 対策 検討 実施 推進 整備 支援 活用 連携 調査 分析 確認 相談 提案 意見
  要望 希望 結論 結果 決定 判断 方針 計画 予定 目標 課題 問題 状況 状態 効果 影響 必要 関係 制度 仕組み 体制
  組織 機能 業務 工事 事務 作業 活動 運営 利用 導入 変更 修正 追加 中止 終了 開催 開設 参加 作成 策定 発表 公表
  公開 共有 情報 記録 文書 案 表 話 声 形 部分 感じ あり方 考え方 構想 ニーズ 立場 主張 行為 事象 原因 自分 本人 相手 人 国
  都 県 市 区 区民 市民 都民 国民 住民 職員 事業者 団体 地域 施設 メンバー サービス テーマ タスク ガイドライン
  people person user team group work project process plan change problem concern idea point case
  example reason option approach result progress feedback support help use feature request`;

type Kind = 'procedure' | 'abstract' | 'person';

const wordsOf = (list: string, kind: Kind): [string, Kind][] =>
  list
    .trim()
    .split(/\s+/)
    .map((word) => [word, kind]);
const KINDS = new Map([
  ...wordsOf(PROCEDURE + FORMS, 'procedure'),
  ...wordsOf(ABSTRACT, 'abstract'),
]);

export const GENERAL_WORDS = [...KINDS.keys()];

/** Posts (審議官), figures (契約額, 稼働率), drafts (Ｂ案), departments, parties and governments (甲野市), but not 地区 or 都市. */
const PROCEDURE_ENDING = /..[官長額率数案県課局党]$|....部$|.[^地学街工都][都区市]$/;

/** Kinds of people: 保護者, 中学生, 乳幼児, but not 法人 or 育児. */
const PERSON_ENDING = /[者員士民師]$|[^法]人$|[学校年]生$|[^育]児$/;

/** The kind of general word that a compound, given in lower case, ends in. */
export function generalHead(name: string): Kind | undefined {
  const space = name.lastIndexOf(' ');
  if (space >= 0) return KINDS.get(name.slice(space + 1).replace(/(?<=[^su])s$/, ''));
  if (/[a-z]$/.test(name)) return undefined;
  for (let length = Math.min(name.length - 1, 7); length >= 2; length--) {
    const kind = KINDS.get(name.slice(-length));
    if (kind) return kind;
  }
  if (PROCEDURE_ENDING.test(name)) return 'procedure';
  return PERSON_ENDING.test(name) ? 'person' : undefined;
}
