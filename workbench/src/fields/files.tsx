// Pictures and fonts: chosen or dropped, and kept in the case's folder.

import { useRef } from "preact/hooks";
import { change, edit } from "../case/edits";
import type { Path } from "../case/paths";
import { savedAt } from "../case/values";
import * as work from "../work";
import { useDroppedFiles } from "../work/brought";
import { TakeOut } from "./choices";
import type { InputProps } from "./field";

const ATTACHED = ".attached";

export async function putFile(path: Path, file: File): Promise<void> {
  const content = await work.attempt(async () => new Uint8Array(await file.arrayBuffer()));
  if (!content) return;
  const request = { path, name: file.name, attached: ATTACHED };
  await edit("put_file", request, `adding ${file.name}`, new Map([[ATTACHED, content]]));
}

/** Makes an element take a dropped file as the value at a path. */
export function useDrop(path: Path) {
  return useDroppedFiles(async (dropped) => {
    const [first] = (await work.attempt(() => dropped)) ?? [];
    if (first) await putFile(path, first[1]);
  });
}

export function FileInput({ path, field, named }: InputProps) {
  const input = useRef<HTMLInputElement>(null);
  const names = [(savedAt(path) as string | string[] | undefined) ?? []].flat();
  const takeOut = (name: string) =>
    change(`taking out ${name}`, { action: "remove", path: field.many ? [...path, name] : path });
  const onChange = async () => {
    const files = [...input.current!.files!];
    input.current!.value = "";
    for (const file of files) await putFile(path, file);
  };
  return (
    <div role="group" {...named} class="chips" {...useDrop(path)}>
      {names.map((name) => (
        <div key={name} class="chosen">
          {name}
          <TakeOut name={name} onClick={() => takeOut(name)} />
        </div>
      ))}
      <button class="add" onClick={() => input.current!.click()}>
        {field.many ? "Add a font" : names.length > 0 ? "Choose another" : "Choose a picture"}
      </button>
      <input
        ref={input}
        hidden
        type="file"
        multiple={field.many !== ""}
        accept={field.many ? ".ttf,.otf,.ttc" : ".png,.jpg,.jpeg,.svg"}
        onChange={onChange}
      />
    </div>
  );
}
