# Two of three decisions need a clue that lies at a story with no decision.
title: Hard
time_cards: 4
magnifiers: 1
stories:
  - number: 1
    text: Day 1.
    clue: A sign.
    options: {A: {text: Warn., fate: 1}, B: {text: Hide., fate: 0}, C: {text: Wait., fate: -1}}
  - number: 2
    text: Day 2.
    needs: f1
    clue: A sign.
    options: {A: {text: Warn., fate: -1}, B: {text: Hide., fate: 1}, C: {text: Wait., fate: 0}}
  - number: 3
    text: Day 3.
    needs: f1
    clue: A sign.
    options: {A: {text: Warn., fate: 0}, B: {text: Hide., fate: -1}, C: {text: Wait., fate: 1}}
  - {number: 4, decision: false, text: Day 4., clue: {text: A sign., reveals: f1}}
  - {number: 5, death: true, text: Ines falls., clue: A torn sleeve.}
facts: {f1: Sign 1.}
endings:
  - {max: 2, text: Ines dies.}
  - {min: 3, saved: true, text: Ines lives.}
