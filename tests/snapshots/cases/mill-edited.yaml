# mill.yaml after an edit of every kind, for `diff`.
title: The Mill Race
authors: A model
notes: The sluice is the true cause.
time_cards: 3
magnifiers: 2
targets:
  guessing: {max: 5}
  attentive: {min: 30, max: 80}

stories:
  - number: 1
    title: The fair
    when: In spring
    where: The green
    text: Edda buys a **pin** for the sluice.
    needs: pin-soft
    reveals: rival-angry
    clue: {title: Pin, text: It bends in her hand., reveals: pin-soft}
    options:
      A: {text: Offer an iron pin., fate: {points: +2, text: It weighs *more*., magnifiers: +1}}
      B: {text: Send her rival home., tempted_by: rival-angry, fate: -1}
      C: {text: Let it rain., fate: {points: 0, time_cards: +1}}
  - number: 2
    when: Monday
    where: The weir
    text: |-
      The water stands high.

      Edda counts the <boards> & laughs at the rising water.
    needs: flood
    clue: {title: Boards, text: Two are missing., reveals: [weir-open, rival-away]}
    options:
      A: {text: Call her to supper., fate: {points: -2, time_cards: -1}}
      B:
        text: Hide her lantern.
        ruled_out_by: weir-open
        fate: {points: 0, reveals: rain, special_rule: The youngest player reads next.}
      C:
        text: Float a board to her.
        notes: Pays twice with the iron pin.
        fate: {points: +1, bonuses: {points: +2, if: 1A, unless: 4A}}
  - {number: 3, when: Tuesday, text: The hills are black with cloud., decision: false,
     reveals: rain, clue: {text: A crow sits on the fence., reveals: mud}}
  - number: 4
    when: Wednesday
    where: The wheel
    text: Something knocks under the wheel.
    needs: [pin-soft, {any: [flood, weir-open]}]
    clue: {title: Wheel, text: The stream runs brown., reveals: mud}
    options:
      A: {text: Bar the door., tempted_by: rival-angry, fate: {points: -1, magnifiers: -1}}
      B: {text: Stop the wheel., fate: +1}
      C: {text: Wake the dog., fate: {points: 0, bonuses: {points: -1, if: [1B, 2A]}}}
  - number: 5
    when: Thursday
    where: The race
    death: true
    text: Edda lies in the mill race.
    clue: {title: Race, text: Half a pin lies in the weeds., reveals: pin-soft}

facts:
  pin-soft: The sluice pin is too soft.
  rain: It rained in the hills.
  mud: The stream carries mud.
  weir-open: The weir lacks two boards.
  flood: {text: A flood is coming., follows_from: {at_least: 2, of: [rain, mud, weir-open]}}
  rival-angry: {text: Her rival wants her dead., refuted_by: rival-away, notes: He only shouts.}
  crow: A crow is near.
  rival-away: Her rival has left the valley.

endings:
  - {max: -1, text: The mill is swept away too.}
  - {min: 0, max: 3, text: Edda drowns.}
  - {min: 4, max: 6, saved: true, text: Edda climbs out.}
  - {min: 7, saved: true, text: Edda stays dry.}

solutions:
  - {title: The pin, text: The flood broke the soft pin.}
