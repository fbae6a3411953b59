// Files that the writer brings to an open case, such as logs or sheets.

import { useState } from "preact/hooks";
import { type Found, foundInEntries } from "./reading";

/** Empties the input, so that the same file can be chosen again. */
export function foundInInput(input: HTMLInputElement): Found[] {
  const files = [...(input.files ?? [])];
  input.value = "";
  return files.map((file) => [file.webkitRelativePath || file.name, file]);
}

function foundInDrop(dropped: DataTransfer): Promise<Found[]> {
  const entries = [...dropped.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.some((entry) => entry.isDirectory)
    ? foundInEntries(entries)
    : Promise.resolve([...dropped.files].map((file) => [file.name, file]));
}

/** Makes an element take dropped files and folders. */
export function useDroppedFiles(take: (found: Promise<Found[]>) => void) {
  const [isOver, setOver] = useState(false);
  const hasFiles = (event: DragEvent): boolean => {
    if (!event.dataTransfer?.types.includes("Files")) return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  };
  return {
    "data-dropping": isOver || undefined,
    onDragOver: (event: DragEvent) => setOver(hasFiles(event)),
    onDragLeave: () => setOver(false),
    onDrop(event: DragEvent) {
      setOver(false);
      if (hasFiles(event)) take(foundInDrop(event.dataTransfer!));
    },
  };
}
