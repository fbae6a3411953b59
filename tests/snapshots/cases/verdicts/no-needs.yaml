# No story says what it needs.
title: No needs
time_cards: 2
magnifiers: 2
stories:
  - number: 1
    text: Day 1.
    clue: A sign.
    options: {A: {text: Warn., fate: 1}, B: {text: Hide., fate: 0}, C: {text: Wait., fate: -1}}
  - number: 2
    text: Day 2.
    clue: A sign.
    options: {A: {text: Warn., fate: -1}, B: {text: Hide., fate: 1}, C: {text: Wait., fate: 0}}
  - {number: 3, death: true, text: Ines falls., clue: A torn sleeve.}
endings:
  - {max: 1, text: Ines dies.}
  - {min: 2, saved: true, text: Ines lives.}
