# Frozen: every later release must read this file as it is. It uses every key of format 1.
format: 1
title: No
language: en-GB
authors: A model
notes: Both layouts are mixed here.
ignore: nonstandard-options
time_cards: 03
Magnifiers: "2"
targets:
  attentive:
    min: 0,5 %
    max: 100

stories:
  - number: 1
    title: 1.10
    when: 23:59
    where: The pier
    text: |-
      Tove ties up the **boat**.

      The rope is *old*.
    reveals: Rope-Old
    needs: [rope-old, {any: [storm, {at_least: 2, of: [gulls, swell, glass]}]}]
    notes: An easy start.
    clue: {title: Boat, text: The gulls fly inland., reveals: [gulls, drunk]}
    options:
      a: {text: Swap the rope., fate: +2, notes: The true cause.}
      b:
        text: Hide the bottle.
        tempted_by: drunk
        ruled_out_by: sober
        fate:
          points: −1
          text: She searches until dark.
          reveals: swell
          time_cards: -1
          magnifiers: +1
          bonuses: {points: 1, if: 2 wait, unless: [2Go]}
          special_rule: The youngest player reads next.
  - number: 2
    text: The ferryman looks at the sky.
    needs: storm
    options: {Go: Cast off., Wait: Stay ashore.}
  - {number: 3, death: yes, text: The boat drifts off., clue: The knot held.}
  - {number: 4, decision: off, text: The glass had fallen all day., reveals: glass}

clues:
  - {number: 2, text: A swell is rising., reveals: swell}
  - {number: 4, text: The bottle was sealed., reveals: sober}

fates:
  - &fate {card: 2go, points: 0}
  - {<<: *fate, card: 2WAIT, points: 1.0}

facts:
  rope-old: The rope is old.
  gulls: The gulls fled.
  swell: A swell rose.
  glass: The barometer fell.
  storm: {text: A storm was coming., follows_from: [swell, glass]}
  sober: Tove was sober.
  drunk: {text: Tove was drunk., refuted_by: sober, notes: A red herring.}

endings:
  - {max: 2, text: Tove drowns.}
  - {min: 3, saved: true, text: Tove lives.}

solutions:
  - {title: The rope, text: It snapped in the storm.}
instructions:
  - text: Read card 3 aloud.
