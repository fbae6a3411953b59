import type { Changed } from "../core/bridge";
import { askInDialog } from "./dialog";

/** Asks before a removal, with all that it would break. */
export async function confirmed(name: string, tried: Changed): Promise<boolean> {
  const breaks = [...tried.breaks, ...tried.left];
  const isSure = await askInDialog<boolean>(`Remove ${name}?`, (answer) => (
    <>
      {breaks.length > 0 ? (
        <>
          <p>This is what rests on it, or would break:</p>
          <ul class="remarks" tabIndex={0} aria-label="What it breaks">
            {breaks.map(({ text }) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </>
      ) : (
        <p>No other card or fact depends on it.</p>
      )}
      <p class="help">Undo brings it back.</p>
      <div class="buttons">
        <button autofocus onClick={() => answer(false)}>
          Keep it
        </button>
        <button class="danger" onClick={() => answer(true)}>
          Remove
        </button>
      </div>
    </>
  ));
  return isSure === true;
}
