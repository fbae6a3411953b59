import type { Jobs } from "./bridge";

export type JobName = keyof Jobs;
export type RequestOf<Name extends JobName> = Jobs[Name]["request"];
export type AnswerOf<Name extends JobName> = Jobs[Name]["answer"];
