/** What is said of a thing as it is planned, begun, altered and ended. None belongs to a field. */
export const CHANGE_WORDS = `
  検討 検討状況 計画 予定 方針 方向性 見通し 策定 決定 決まる 目指す 実現 スケジュール
  開始 始める 始まる スタート 開設 開業 開場 開園 開館 開校 オープン 設立 設置 新設 創設 発足 立ち上げる
  導入 採用 試行 実施 運用 稼働 展開 整備 建設 着工 進める 進む 進捗 進捗状況 段階 経緯 現状 続く 継続
  見直し 見直す 変更 変える 改築 建替え 建て替え 改修 リニューアル 再建 移転 移管 移行 統合 再編
  拡充 拡大 増設 増やす 縮小 延長 延期 休止 再開
  完成 完了 終了 終わる 中止 廃止 やめる 取りやめる 撤回 閉鎖 閉園 閉館 解散 売却 解体
  plan progress stage start begin launch introduce add adopt enable release ship land
  change rename replace merge split move migrate upgrade extend expand advance delay postpone
  finish complete remove deprecate disable drop revert withdraw cancel`
  .trim()
  .split(/\s+/);
