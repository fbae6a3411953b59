// Says whether the work is in a file, and offers the next step where it is not.

import "./work.css";
import { useComputed } from "@preact/signals";
import { CAN_WRITE_FILES } from "../disk";
import { snapshot } from "../history";
import { home, saveState } from "../home";
import { attempt } from "../messages";
import { isUntouchedExample } from "../opening";
import { recoveryFault } from "../recovery";
import { downloadCase, saveAnyway, saveAs, settleConflict } from "../saving";

interface Status {
  text: string;
  tone: "" | "warning" | "danger";
  actions: (keyof typeof ACTIONS)[];
}

const ACTIONS = {
  "Save…": saveAs,
  "Choose a folder…": saveAs,
  Download: downloadCase,
  "Download a copy": downloadCase,
  "Allow saving": saveAnyway,
  "Try again": saveAnyway,
  "Save from this tab": saveAnyway,
  "Keep mine": () => settleConflict("mine"),
  "Take the file’s": () => settleConflict("disk"),
};

function status(): Status {
  const state = saveState.value;
  const { handle, filed } = home.value;
  const name = handle?.kind === "directory" ? `the folder ${handle.name}` : handle?.name;
  const first = CAN_WRITE_FILES ? "Save…" : "Download";
  const said = (text: string, tone: Status["tone"] = "", ...actions: Status["actions"]) => ({
    text,
    tone,
    actions,
  });
  switch (state.kind) {
    case "saved":
      return name ? said(`Saved in ${name}`) : said("No changes since you opened it", "", first);
    case "downloaded":
      return said("No changes since your download", "", first);
    case "saving":
      return said("Saving…");
    case "incomplete":
      return said("Not all saved: the case did not take some of your typing", "warning");
    case "unsaved":
      if (isUntouchedExample()) return said("An example, in no file of yours", "", first);
      return said(filed ? "Your changes are in no file yet" : "In no file yet", "warning", first);
    case "needs-folder":
      return said("Not all saved: the case has more files now", "warning", "Choose a folder…");
    case "needs-permission":
      return said(`Not saved in ${name} yet`, "warning", "Allow saving", "Download a copy");
    case "other-tab":
      return said("Not saved: also open in another tab", "danger", "Save from this tab", "Save…");
    case "conflict":
      return said(
        `Not saved: ${state.paths[0]} has other text than this page`,
        "danger",
        "Keep mine",
        "Take the file’s",
        "Download a copy",
      );
    case "failed":
      return said(`Not saved in ${name}. ${state.reason}`, "danger", "Try again", "Save…");
  }
}

export function SaveStatus() {
  // As text, the status changes far less often than all that it is made from.
  const packed = useComputed(() => JSON.stringify(snapshot.value && status()));
  const now: Status | null = JSON.parse(packed.value);
  if (!now) return null;
  const fault = recoveryFault.value;
  return (
    <div class={`save-status ${now.tone}`}>
      <span>{now.text}</span>
      <span class="spoken" role="status">
        {now.tone && now.text} {fault}
      </span>
      {fault && <span class="fault">{fault}</span>}
      {now.actions.map((action) => (
        <button key={action} onClick={() => void attempt<unknown>(ACTIONS[action])}>
          {action}
        </button>
      ))}
    </div>
  );
}
