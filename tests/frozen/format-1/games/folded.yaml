# Frozen: folded texts, options out of order, targets, bonuses and nested conditions.
title: The Signal Box
authors: [A model]
time_cards: 3
magnifiers: 2
targets:
  guessing: {max: 12.5 %}
  attentive: {min: 30, max: 90}

stories:
  - number: 2
    when: 06:10
    text: >-
      Maren climbs the steps
      to the **signal box**.

      Her list says:

      - oil the levers

      - trim the lamp
      - wind the clock
        and set it


      She skips the last.
    needs: [late, {any: [clock-slow, {at_least: 2, of: [frost, wire, bell]}]}]
    clue:
      title: List
      text: >-
        Two notes:

        1. The clock loses time.
        2. The *bell* is mute.
      reveals: [clock-slow, bell]
    options:
      A: {text: Hide the oil., fate: -1, tempted_by: grudge}
      C:
        text: >-
          Wind the clock.

          Say nothing.
        fate:
          points: +2
          bonuses:
            - {points: +2, if: [3B, 1B]}
            - {points: -1, if: 1A, unless: [3C, 3B]}
      B: {text: Ring the bell., fate: 0, ruled_out_by: {any: [bell, [frost, wire]]}}
  - number: 1
    text: >
      Frost lies on the rails.
    reveals: [frost, grudge]
    clue: {text: The wire sags., reveals: wire}
    options:
      C: {text: Salt the path., fate: 0}
      B: {text: Tighten the wire., fate: {points: +1, magnifiers: +1}}
      A: {text: Light a fire., fate: {points: -1, time_cards: +1}}
  - number: 3
    text: The goods train waits.
    needs: {any: [[late, wire], clock-slow]}
    clue: {text: The driver is her brother., reveals: kin}
    options:
      A: {text: Send it on., fate: -2}
      C: {text: Couple a wagon., fate: 0}
      B: {text: Hold it back., fate: +1}
  - {number: 4, death: true, text: The express strikes Maren., clue: {text: It ran late., reveals: late}}

facts:
  late: The express was late.
  frost: It froze.
  wire: The signal wire sags.
  bell: The bell is mute.
  kin: The driver is her brother.
  clock-slow: {text: The clock is slow., follows_from: [late, {any: [bell, wire]}]}
  grudge: {text: The driver bears a grudge., refuted_by: kin}

endings:
  - {min: 4, saved: true, text: Maren steps back in time.}
  - max: 3
    text: >-
      The express comes.

      - Nobody rings.
      - Nobody waves.

solutions:
  - text: |
      The clock was slow.

      - So was the signal.
