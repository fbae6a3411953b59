// The stand-in for Graphviz's `dot`.

import { instance, type Viz } from "@viz-js/viz";

let viz: Promise<Viz> | undefined;

export async function layOutGraph(dot: string): Promise<string> {
  viz ??= instance();
  return (await viz).renderString(dot, { format: "json0", engine: "dot" });
}
