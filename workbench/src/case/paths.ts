// Key paths: the way to a value of the case, such as ["stories", 0, "text"].

export type Path = (string | number)[];

export const pathKey = (path: Path): string => JSON.stringify(path);

export const startsWith = (path: Path, start: Path): boolean =>
  start.length <= path.length && start.every((step, at) => step === path[at]);

export const samePath = (one: Path, other: Path): boolean =>
  one.length === other.length && startsWith(one, other);
