# Too many games to count, so the attentive table is sampled; too many scores for a bar each.
title: Nine Days
time_cards: 7
magnifiers: 2
stories:
  - number: 1
    text: A day passes.
    options: &three {A: {text: Warn., fate: +5}, B: {text: Hide., fate: -3}, C: {text: Wait., fate: 0}}
    clue: {text: A sign., reveals: a}
  - {number: 2, text: A day passes., options: *three, needs: c, clue: {text: A sign., reveals: c}}
  - {number: 3, text: A day passes., options: *three, needs: d, clue: {text: A sign., reveals: b}}
  - {number: 4, text: A day passes., options: *three, needs: a, clue: {text: A sign., reveals: a}}
  - {number: 5, text: A day passes., options: *three, needs: b, clue: {text: A sign., reveals: d}}
  - {number: 6, text: A day passes., options: *three, needs: c, clue: {text: A sign., reveals: c}}
  - {number: 7, text: A day passes., options: *three, needs: d, clue: {text: A sign., reveals: b}}
  - {number: 8, text: A day passes., options: *three, needs: a, clue: {text: A sign., reveals: a}}
  - {number: 9, text: A day passes., options: *three, needs: b, clue: {text: A sign., reveals: d}}
  - {number: 10, death: true, text: Ines falls., clue: A torn sleeve.}
facts: {a: Sign A., b: Sign B., c: Sign C., d: Sign D.}
endings:
  - {max: 21, text: Ines dies.}
  - {min: 22, saved: true, text: Ines lives.}
