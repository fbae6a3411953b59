format: 1
title: The Lamp
revision: Draft 3
people:
  Ada Ash: {also: [the maid], born: 1861, died: 2 June 1888, notes: Afraid of the dark.}
  Bo:
stories:
  - number: 1
    when: 2 June 1888
    death: true
    text: The cellar burns. It smells of oil, and the door is shut, says Bo.
    reveals:
      oil: smells of oil
      door: [the door, "is shut, says Bo"]
      wick:
    clue: {text: Ada's lamp has a long wick., reveals: [oil, wick: a long wick]}
facts: {oil: The lamp was full., wick: The wick was long., door: The door was shut.}
