# Errors, warnings and hints; some have a safe fix, and some an unsafe one.
title: The Loft
time_cards: 1
magnifiers: 1
stories:
  - number: 1
    text: Piet sleeps in room #4 of the inn.
    needs: lader-rotten
    clue: {text: A rung is soft., reveals: ladder-rotten}
    options:
      A: {text: Move the ladder., fate: +2}
      B: {text: Wake him, then run., fate: 0}
      C: {text: Wait.}
  - number: 2
    death: true
    wher: The barn
    text: Piet lies under the loft.
    clue: TODO
facts:
  ladder-rotten: The ladder is rotten.
  hay-wet: The hay is wet.
