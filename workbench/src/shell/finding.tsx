// A finding with its buttons, at its field or in the list.

import { edit } from "../case/edits";
import { isEarly, isStale, mistakes } from "../case/findings";
import { type Path, startsWith } from "../case/paths";
import type { FindingView } from "../core/bridge";
import { languageName } from "../fields/language";
import { showTranslation } from "../places/finish/translations/state";
import { Link } from "./link";

const SEVERITIES = { error: "Error", warning: "Warning", hint: "Hint" };

export function Finding({ finding, isListed }: { finding: FindingView; isListed?: boolean }) {
  const { rule, severity, path, about, line, language } = finding;
  return (
    <li class={`finding ${severity} ${isStale(finding) ? "stale" : ""}`}>
      <p>
        <b class="severity">{SEVERITIES[severity]}</b> {finding.message}
      </p>
      {!language && <p class="help">{finding.help}</p>}
      <div class="buttons">
        {language ? (
          <a href="#finish/translations" onClick={() => showTranslation(language, about)}>
            Open the {languageName(language)} translation
          </a>
        ) : (
          isListed && !finding.is_about_the_source && <Link path={path}>Go there</Link>
        )}
        {finding.fix && (
          <button onClick={() => void edit("fix", { rule, about, line }, "mending a finding")}>
            {finding.fix}
          </button>
        )}
        {finding.is_about_the_source && <a href="#source">Show in Source</a>}
        {finding.can_be_silenced && (
          <button
            class="quiet"
            title={`Silences the rule “${rule}” for: ${finding.item}`}
            onClick={() => void edit("silence", { rule, path }, "silencing a finding")}
          >
            I mean it so
          </button>
        )}
      </div>
    </li>
  );
}

export function Findings({ where }: { where: (finding: FindingView) => boolean }) {
  const found = mistakes.value.filter(
    (finding) => !finding.language && where(finding) && !isEarly(finding),
  );
  if (found.length === 0) return null;
  return (
    <ul class="findings">
      {found.map((finding, at) => (
        <Finding key={at} finding={finding} />
      ))}
    </ul>
  );
}

/** Those about an item itself, or about one of these keys of it, which have no field. */
export function ItemFindings({ item, keys = [] }: { item: Path; keys?: string[] }) {
  const isOwn = ({ path }: FindingView) =>
    startsWith(path, item) &&
    (path.length === item.length ||
      (path.length === item.length + 1 && keys.includes(String(path.at(-1)))));
  return <Findings where={isOwn} />;
}
