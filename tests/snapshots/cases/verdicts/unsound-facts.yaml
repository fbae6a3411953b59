# A story needs a fact that does not exist.
title: Unsound facts
time_cards: 2
magnifiers: 2
stories:
  - number: 1
    text: Day 1.
    needs: f1
    clue: {text: A sign., reveals: f1}
    options: {A: {text: Warn., fate: 1}, B: {text: Hide., fate: 0}, C: {text: Wait., fate: -1}}
  - number: 2
    text: Day 2.
    needs: ghost
    clue: {text: A sign., reveals: f2}
    options: {A: {text: Warn., fate: -1}, B: {text: Hide., fate: 1}, C: {text: Wait., fate: 0}}
  - {number: 3, death: true, text: Ines falls., clue: A torn sleeve.}
facts: {f1: Sign 1., f2: Sign 2.}
endings:
  - {max: 1, text: Ines dies.}
  - {min: 2, saved: true, text: Ines lives.}
