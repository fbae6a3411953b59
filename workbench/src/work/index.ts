// The open case: its files, the answers that follow it, its changes, and where it is kept.

export { findings, followWhile, odds, outsideEdits, view } from "./answers";
export { type AskOptions, type Live, type Request, askOf, useAnswer } from "./asking";
export { download, zipped } from "./downloads";
export {
  type ChangingJob,
  apply,
  ask,
  putFiles,
  redo,
  settled,
  startTask,
  type,
  typeWith,
  typed,
  undo,
} from "./editing";
export { type CaseFiles, stemOf } from "./files";
export { type Snapshot, isOpen, openings, redoLabel, snapshot, undoLabel } from "./history";
export { saveState } from "./home";
export { attempt, tell } from "./messages";
export { close, openFiles, openUnsaved } from "./opening";
export {
  type Version,
  deleteVersion,
  keepNamed,
  listVersions,
  loadVersion,
  nameVersion,
  restoreVersion,
} from "./recovery";
export { downloadCase, save, saveAs } from "./saving";
