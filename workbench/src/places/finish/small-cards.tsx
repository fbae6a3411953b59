// Cards as small pictures, in their true proportions to each other.

import type { SmallCard } from "../../core/bridge";
import { useImageAddress } from "../../fields/printed-card";

/** The width of the widest card, which the others are drawn against. */
export const widest = (cards: SmallCard[]): number => Math.max(...cards.map(({ size }) => size[0]));

interface Props {
  card: SmallCard;
  /** Which of its images. */
  at: number;
  alt: string;
  against: number;
}

export function SmallFace({ card: { images, size }, at, alt, against }: Props) {
  return (
    <img
      class="small-face"
      src={useImageAddress(images[at])}
      alt={alt}
      style={{ "--share": size[0] / against, aspectRatio: size[0] / size[1] }}
    />
  );
}
