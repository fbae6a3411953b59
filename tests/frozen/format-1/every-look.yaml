title: Every Look
time_cards: 1
magnifiers: 1
deck:
  sizes: {large: tarot, small: 44.5 x 68}
  fonts:
    text: [fonts/Book Regular.ttf, "fonts/Book, Bold.ttf"]
    headings: fonts/display
  colours: {stories: "#102030", death: "#c00", clues: "001100", time_cards: "#1e3456"}
  backs: {stories: art/back.png, death: art/death.svg, magnifiers: art\lens.png}
  usual_rules: true
stories:
  - number: 1
    text: Ada buys a lamp.
    image: art/1.png
    clue: {text: It leaks., image: art/lämp.svg}
    options:
      A: {text: Hide her purse., fate: {points: +2, image: "art/1A, new.jpg"}}
      B: {text: Lower the price., fate: -1}
      C: {text: Do nothing., fate: 0}
  - {number: 2, death: true, text: The cellar burns., clue: Glass.}
endings:
  - {max: 1, text: Ada dies.}
  - {min: 2, saved: true, text: Ada lives., image: art/dawn.jpg}
solutions:
  - {text: The lamp leaked., image: art/solution.png}
instructions:
  - {text: Choose well., image: art/rules.png}
