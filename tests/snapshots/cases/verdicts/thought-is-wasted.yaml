# The clue that counts lies at a story with no decision, and a red herring misleads.
title: Thought is wasted
time_cards: 2
magnifiers: 1
stories:
  - number: 1
    text: Day 1.
    needs: f1
    clue: A sign.
    options:
      A: {text: Warn., fate: 1}
      B: {text: Hide., fate: 0}
      C: {text: Wait., fate: -1, tempted_by: rumour}
  - {number: 2, decision: false, text: Day 2., reveals: rumour, clue: {text: A sign., reveals: f1}}
  - {number: 3, death: true, text: Ines falls., clue: A torn sleeve.}
facts: {f1: Sign 1., rumour: {text: A rumour., refuted_by: f1}}
endings:
  - {max: 0, text: Ines dies.}
  - {min: 1, saved: true, text: Ines lives.}
