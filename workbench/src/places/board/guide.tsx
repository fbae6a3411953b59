// What to write next, while the case has texts still to write.

import type { Path } from "../../case/paths";
import { caseView } from "../../case/values";
import { Link } from "../../shell/link";
import { storyOf } from "../../shell/route";

const nextStep = () => caseView.value!.steps.find(({ path }) => path !== null);

function goingTo(path: Path): string {
  const story = caseView.value!.stories[storyOf(path) ?? -1];
  if (story) return `Go to story ${story.number}`;
  return path[0] === "facts" ? "Go to the next secret" : "Go there";
}

export function Guide() {
  const next = nextStep();
  if (!next) return null;
  return (
    <section class="guide" aria-label="What to do next">
      <ol>
        {caseView.value!.steps.map((step) => (
          <li
            key={step.title}
            class={step.path ? "" : "done"}
            aria-current={step === next ? "step" : undefined}
          >
            {step.path ? <Link path={step.path}>{step.title}</Link> : step.title}
            {!step.path && <span class="spoken"> (done)</span>}
          </li>
        ))}
      </ol>
      <NextStep />
    </section>
  );
}

export function NextStep() {
  const next = nextStep();
  if (!next?.path) return null;
  return (
    <div class="next-step">
      <p>{next.advice}</p>
      <Link class="button primary" path={next.path}>
        {goingTo(next.path)}
      </Link>
    </div>
  );
}
