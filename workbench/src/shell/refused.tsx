// Why a job was not done, and what to know of one that was.

import type { Refusal } from "../core";
import type { Notice } from "../core/bridge";
import { Link } from "./link";

/** Each cause leads to the place to mend. */
export function Refused({ refusal }: { refusal: Refusal }) {
  return (
    <div class="finding error" role="alert">
      <p>
        <b>
          {refusal.field ? <Link path={refusal.field}>{refusal.message}</Link> : refusal.message}
        </b>
      </p>
      {refusal.causes.length > 0 && (
        <ul class="remarks">
          {refusal.causes.map(({ message, path }, at) => (
            <li key={at}>{path?.length ? <Link path={path}>{message}</Link> : message}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

export function Notices({ notices }: { notices: Notice[] }) {
  return notices
    .filter(({ level }) => level !== "written")
    .map(({ level, text, path }) => (
      <p key={text} class={`finding ${level}`}>
        {path.length > 0 ? <Link path={path}>{text}</Link> : text}
      </p>
    ));
}
