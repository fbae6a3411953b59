import { call } from "../../core";
import { LANGUAGES, languageName } from "../../fields/language";
import { openUnsaved } from "../../work";
import { fileNameFor } from "../../work/files";
import { busyWith, whileBusy } from "./bringing";

function begin(event: SubmitEvent): void {
  event.preventDefault();
  const form = new FormData(event.target as HTMLFormElement);
  const title = String(form.get("title")).trim() || "Untitled";
  const [stories, language] = [Number(form.get("stories")), String(form.get("language"))];
  const casePath = fileNameFor(title);
  void whileBusy("Laying out the cards…", async () => {
    const { files } = await call("new", { path: casePath, title, stories, language });
    await openUnsaved({ casePath, files: new Map(files.map((f) => [f.path, f.content])) });
  });
}

export function NewCase() {
  const own = navigator.language.split("-")[0] || "en";
  const languages = [...new Set([own, ...LANGUAGES])].map((tag) => [languageName(tag), tag]);
  return (
    <form class="new-case" onSubmit={begin} data-own-undo>
      <label class="wide">
        Title
        <input name="title" autocomplete="off" placeholder="You can change it later" />
      </label>
      <label>
        Stories
        <select name="stories">
          <option value="13">13, a full case</option>
          <option value="9">9</option>
          <option value="6">6, a short one</option>
        </select>
      </label>
      <label>
        Language
        <select name="language">
          {languages.toSorted().map(([name, tag]) => (
            <option key={tag} value={tag} selected={tag === own}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <button class="primary" aria-disabled={busyWith.value !== ""}>
        Begin a new case
      </button>
    </form>
  );
}
