import { edit } from "../../case/edits";

/** The request is an action and its names, such as ["move", 7, 3]. */
export const restructure = (request: (string | number)[], label: string) =>
  edit("restructure", { request: request.map(String) }, label);
