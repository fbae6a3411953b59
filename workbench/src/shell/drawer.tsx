// The panel at the side, for the findings or for find and replace.

import { signal } from "@preact/signals";
import { Find } from "./find";
import { FindingsList } from "./findings-list";

const TITLES = { findings: "Findings", find: "Find and replace" };
type Name = keyof typeof TITLES;

export const drawer = signal<Name | null>(null);

export function toggleDrawer(name: Name): void {
  drawer.value = drawer.value === name ? null : name;
}

export function Drawer() {
  const name = drawer.value;
  if (!name) return null;
  const close = () => {
    document.getElementById(`open-${name}`)?.focus();
    drawer.value = null;
  };
  return (
    <aside
      class="drawer"
      aria-label={TITLES[name]}
      onKeyDown={(e) => e.key === "Escape" && close()}
    >
      <div class="heading">
        <h2>{TITLES[name]}</h2>
        <button class="quiet" onClick={close}>
          Close
        </button>
      </div>
      {name === "find" ? <Find /> : <FindingsList />}
    </aside>
  );
}
