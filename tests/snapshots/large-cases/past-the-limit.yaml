# So many ways to gain time that the range and the guessing table reach their limit.
title: Clockwork
stories:
  - number: 1
    text: Ada winds the clock.
    options: &turns
      A: {text: Turn., fate: {points: 0, time_cards: +1}}
      B: {text: Turn., fate: {points: 0, time_cards: +2}}
      C: {text: Turn., fate: {points: 0, time_cards: +3}}
      D: {text: Turn., fate: {points: 0, time_cards: +4}}
      E: {text: Turn., fate: {points: 0, time_cards: +5}}
      F: {text: Turn., fate: {points: 0, time_cards: +6}}
      G: {text: Turn., fate: {points: 0, time_cards: +7}}
      H: {text: Turn., fate: {points: 0, time_cards: +8}}
      I: {text: Turn., fate: {points: 0, time_cards: +9}}
      J: {text: Turn., fate: {points: 0, time_cards: +10}}
      K: {text: Turn., fate: {points: 0, time_cards: +11}}
      L: {text: Turn., fate: {points: 0, time_cards: +12}}
  - {number: 2, text: Again., options: *turns}
  - {number: 3, text: Again., options: *turns}
  - {number: 4, text: Again., options: *turns}
  - {number: 5, text: Again., options: *turns}
  - {number: 6, text: Again., options: *turns}
  - {number: 7, text: Again., options: *turns}
  - {number: 8, text: Again., options: *turns}
  - {number: 9, text: Again., options: *turns}
  - {number: 10, text: Again., options: *turns}
  - {number: 11, text: Again., options: *turns}
  - {number: 12, text: Again., options: *turns}
  - {number: 13, death: true, text: The clock stops.}
