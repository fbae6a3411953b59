import { allFindings, isUnwritten, mistakes } from "../case/findings";
import * as work from "../work";
import { Finding } from "./finding";
import { Link } from "./link";
import { counted } from "./words";

const MOST = 150;

export function findingsCount(): string {
  const counts = (["error", "warning", "hint"] as const).flatMap((severity) => {
    const count = mistakes.value.filter((finding) => finding.severity === severity).length;
    return count ? [counted(count, severity)] : [];
  });
  if (counts.length > 0) return counts.join(", ");
  if (allFindings.value.length > 0) return "Still to write";
  return work.odds.answer.value ? "No findings" : "Checking…";
}

export function FindingsList() {
  const found = mistakes.value;
  const unwritten = allFindings.value.filter(isUnwritten);
  const isChecking = work.findings.stale.value || work.odds.stale.value;
  return (
    <>
      {found.length === 0 && (
        <p class="help">{isChecking ? "Checking…" : "The rules find no mistake."}</p>
      )}
      <ul class="findings">
        {found.slice(0, MOST).map((finding, at) => (
          <Finding key={at} finding={finding} isListed />
        ))}
      </ul>
      {found.length > MOST && <p class="help">And {found.length - MOST} more.</p>}
      {unwritten.length > 0 && (
        <>
          <h3>Still to write</h3>
          <ul class="remarks">
            {unwritten.map(({ path, message }, at) => (
              <li key={at}>
                <Link path={path}>{message}</Link>
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
