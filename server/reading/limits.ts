export const MB = 1024 * 1024;

/** Set well above real use. A file that is past one is refused by name, and the rest go on. */
export const LIMITS = {
  fileBytes: 64 * MB,
  /** What the parts of a .docx that hold text may expand to. */
  expandedBytes: 64 * MB,
  /** The lines of one text, or the records of one table. */
  lines: 1_000_000,
  /** Time, plus a second for each MB, and memory to get the text out of a PDF or other format. */
  seconds: 15,
  memoryBytes: 768 * MB,
  /** Folders in folders, and elements or brackets in HTML, XML and JSON. */
  nesting: 256,
  corpusBytes: 1024 * MB,
  corpusFiles: 200_000,
  /** A thread's addresses for compiled code. V8 would reserve more than `ulimit -v` may allow. */
  codeMegabytes: 64,
};
