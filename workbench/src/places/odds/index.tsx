import { Blocks } from "../../blocks";
import * as work from "../../work";

export function Odds() {
  return (
    <div class="page">
      <h1>Odds</h1>
      <Blocks blocks={work.odds.answer.value?.blocks ?? []} />
    </div>
  );
}
