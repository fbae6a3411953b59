# So many links between the clues that the guaranteed score has only bounds.
title: The Knot
time_cards: 20
magnifiers: 9
stories:
  - number: 1
    text: A day.
    options: &three {A: {text: Warn., fate: +1}, B: {text: Hide., fate: -1}, C: {text: Wait., fate: 0}}
    clue: {text: A sign., reveals: f1}
  - {number: 2, text: A day., options: *three, needs: [f5, f19, f28], clue: {text: A sign., reveals: f2}}
  - {number: 3, text: A day., options: *three, needs: [f26, f25, f3], clue: {text: A sign., reveals: f3}}
  - {number: 4, text: A day., options: *three, needs: [f9, f4, f16], clue: {text: A sign., reveals: f4}}
  - {number: 5, text: A day., options: *three, needs: [f25, f15, f16], clue: {text: A sign., reveals: f5}}
  - {number: 6, text: A day., options: *three, needs: [f21, f13, f26], clue: {text: A sign., reveals: f6}}
  - {number: 7, text: A day., options: *three, needs: [f7, f4, f16], clue: {text: A sign., reveals: f7}}
  - {number: 8, text: A day., options: *three, needs: [f1, f29, f27], clue: {text: A sign., reveals: f8}}
  - {number: 9, text: A day., options: *three, needs: [f13, f14, f20], clue: {text: A sign., reveals: f9}}
  - {number: 10, text: A day., options: *three, needs: [f25, f1, f23], clue: {text: A sign., reveals: f10}}
  - {number: 11, text: A day., options: *three, needs: [f15, f9, f24], clue: {text: A sign., reveals: f11}}
  - {number: 12, text: A day., options: *three, needs: [f26, f8, f19], clue: {text: A sign., reveals: f12}}
  - {number: 13, text: A day., options: *three, needs: [f4, f29, f11], clue: {text: A sign., reveals: f13}}
  - {number: 14, text: A day., options: *three, needs: [f1, f21, f18], clue: {text: A sign., reveals: f14}}
  - {number: 15, text: A day., options: *three, needs: [f1, f29, f13], clue: {text: A sign., reveals: f15}}
  - {number: 16, text: A day., options: *three, needs: [f22, f7, f14], clue: {text: A sign., reveals: f16}}
  - {number: 17, text: A day., options: *three, needs: [f24, f1, f17], clue: {text: A sign., reveals: f17}}
  - {number: 18, text: A day., options: *three, needs: [f8, f25, f15], clue: {text: A sign., reveals: f18}}
  - {number: 19, text: A day., options: *three, needs: [f16, f18, f8], clue: {text: A sign., reveals: f19}}
  - {number: 20, text: A day., options: *three, needs: [f12, f8, f22], clue: {text: A sign., reveals: f20}}
  - {number: 21, text: A day., options: *three, needs: [f8, f25, f15], clue: {text: A sign., reveals: f21}}
  - {number: 22, text: A day., options: *three, needs: [f10, f30, f1], clue: {text: A sign., reveals: f22}}
  - {number: 23, text: A day., options: *three, needs: [f14, f27, f30], clue: {text: A sign., reveals: f23}}
  - {number: 24, text: A day., options: *three, needs: [f18, f30, f21], clue: {text: A sign., reveals: f24}}
  - {number: 25, text: A day., options: *three, needs: [f4, f6, f21], clue: {text: A sign., reveals: f25}}
  - {number: 26, text: A day., options: *three, needs: [f24, f28, f10], clue: {text: A sign., reveals: f26}}
  - {number: 27, text: A day., options: *three, needs: [f4, f24, f11], clue: {text: A sign., reveals: f27}}
  - {number: 28, text: A day., options: *three, needs: [f29, f24, f23], clue: {text: A sign., reveals: f28}}
  - {number: 29, text: A day., options: *three, needs: [f17, f30, f14], clue: {text: A sign., reveals: f29}}
  - {number: 30, text: A day., options: *three, needs: [f17, f27, f30], clue: {text: A sign., reveals: f30}}
  - {number: 31, death: true, text: Ines falls., clue: A torn sleeve.}
facts:
  f1: A sign.
  f2: A sign.
  f3: A sign.
  f4: A sign.
  f5: A sign.
  f6: A sign.
  f7: A sign.
  f8: A sign.
  f9: A sign.
  f10: A sign.
  f11: A sign.
  f12: A sign.
  f13: A sign.
  f14: A sign.
  f15: A sign.
  f16: A sign.
  f17: A sign.
  f18: A sign.
  f19: A sign.
  f20: A sign.
  f21: A sign.
  f22: A sign.
  f23: A sign.
  f24: A sign.
  f25: A sign.
  f26: A sign.
  f27: A sign.
  f28: A sign.
  f29: A sign.
  f30: A sign.
