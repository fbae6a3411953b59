title: The Cellar
time_cards: 2
magnifiers: 1

stories:
  - number: 1
    when: Monday
    text: Ada buys a **lamp**.
    reveals: [lamp-old]
    needs: [lamp-unsafe]
    options:
      A: Hide her purse.
      B: Lower the price.
      C: Do nothing.
  - number: 2
    text: Ada goes down the stairs.
    needs: oil-spilt
    options:
      A: Lock the door.
      B: Open the shutter.
      C: Do nothing.
  - number: 3
    death: true
    text: The cellar burns.
  - number: 4
    decision: false
    text: The neighbours sift the ashes.
    reveals: [oil-spilt]

clues:
  - number: 1
    text: The tank is cracked.
    reveals: [tank-cracked]
  - number: 2
    text: The steps are slick.
    reveals: [oil-spilt]
  - number: 3
    text: Glass lies everywhere.
  - number: 4
    text: Nothing was stolen.

fates:
  - {card: 1A, points: +2, text: She buys candles., time_cards: 2, magnifiers: 1, special_rule: Hum a tune.}
  - {card: 1B, points: -1}
  - {card: 1C, points: 0}
  - {card: 2A, points: -2}
  - {card: 2B, points: +1}
  - {card: 2C, points: 0}

facts:
  lamp-old: The lamp is old.
  tank-cracked: Its tank is cracked.
  lamp-unsafe:
    text: The lamp will leak.
    follows_from: [lamp-old, tank-cracked]
  oil-spilt: Oil ran down the steps.

endings:
  - {max: 1, text: Ada dies.}
  - {min: 2, saved: true, text: Ada lives.}
solutions: [{title: Why, text: The lamp leaked.}]
instructions: [{title: Rules, text: Visit two stories.}]
