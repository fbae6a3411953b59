# German, in the flat layout, with the default endings and the plural of every special rule.
title: Dünnes Eis
language: de
time_cards: 2
magnifiers: 1
stories:
  - {number: 1, when: Am Morgen, where: Der Hof, text: Jörg holt den **Schlitten**., needs: tauwetter,
     options: {A: Versteckt die Kufen., B: Ladet mehr Holz auf., C: Lasst ihn ziehen.}}
  - {number: 2, when: Am Mittag, text: Der Weg gabelt sich., needs: [tauwetter, quelle],
     options: {A: Zeigt zum See., B: Zeigt zur Brücke., C: Schweigt.}}
  - {number: 3, when: Am Abend, text: Am Ufer brennt Licht.,
     options: {A: Löscht es., B: Ruft den Fischer., C: Wartet.}}
  - {number: 4, death: true, text: Jörg bricht im See ein.}
clues:
  - {number: 1, title: Dach, text: Es tropft., reveals: tauwetter}
  - {number: 2, title: Schilf, text: Dort dampft das Wasser., reveals: quelle}
  - {number: 3, text: Ein Netz hängt am Zaun.}
  - {number: 4, text: Das Eis ist grau.}
fates:
  - {card: 1A, points: +3, magnifiers: +2}
  - {card: 1B, points: -2, time_cards: -2, magnifiers: -2}
  - {card: 1C, points: 0, time_cards: +2}
  - {card: 2A, points: -1, bonuses: {points: -2, unless: [1A, 3B]}}
  - {card: 2B, points: +2, bonuses: {points: +1, if: [1A, 3B]}}
  - {card: 2C, points: 0, time_cards: -1, bonuses: {points: +2, if: 1C, unless: 3A}}
  - {card: 3A, points: -1, special_rule: Niemand darf mehr sprechen.}
  - {card: 3B, points: +2, magnifiers: +1}
  - {card: 3C, points: 0, special_rule: Tauscht die Plätze.}
facts:
  tauwetter: Es taut.
  quelle: Im See liegt eine warme Quelle.
