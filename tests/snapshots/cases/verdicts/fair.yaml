# Story 1 has the clue for both decisions.
title: Fair
time_cards: 2
magnifiers: 1
stories:
  - number: 1
    text: Day 1.
    needs: f1
    clue: {text: A sign., reveals: f1}
    options: {A: {text: Warn., fate: 1}, B: {text: Hide., fate: 0}, C: {text: Wait., fate: -1}}
  - number: 2
    text: Day 2.
    needs: f1
    clue: A sign.
    options: {A: {text: Warn., fate: -1}, B: {text: Hide., fate: 1}, C: {text: Wait., fate: 0}}
  - {number: 3, death: true, text: Ines falls., clue: A torn sleeve.}
facts: {f1: Sign 1.}
endings:
  - {max: 1, text: Ines dies.}
  - {min: 2, saved: true, text: Ines lives.}
