from undo_author.model.cards import Bonus, Fate, FateId
from undo_author.words.catalogue import Words

A, B, C = FateId(1, "A"), FateId(2, "B"), FateId(3, "C")
FATE = Fate(
    story=4,
    label="A",
    points=0,
    time_cards=2,
    magnifiers=-1,
    bonuses=(
        Bonus(points=1, if_up=(A, B), unless_up=(C,)),
        Bonus(points=-2, if_up=(A,), unless_up=(B, C)),
        Bonus(points=3),
    ),
    special_rule="Sing.",
)


def test_english():
    assert Words("en").special_rules(FATE) == [
        "Take 2 extra time cards.",
        "Discard 1 magnifier, if you can.",
        "At the end, score 1 extra point if fates 1A and 2B are face up"
        " and fate 3C is not face up.",
        "At the end, lose 2 points if fate 1A is face up"
        " and none of the fates 2B and 3C is face up.",
        "At the end, score 3 extra points.",
        "Sing.",
    ]


def test_german():
    assert Words("de").special_rules(FATE) == [
        "Nehmt 2 zusätzliche Zeitkarten.",
        "Legt 1 Lupe ab, falls vorhanden.",
        "Am Ende erhaltet ihr 1 Punkt zusätzlich, wenn die Schicksale 1A und 2B offen liegen"
        " und Schicksal 3C nicht offen liegt.",
        "Am Ende verliert ihr 2 Punkte, wenn Schicksal 1A offen liegt"
        " und keines der Schicksale 2B und 3C offen liegt.",
        "Am Ende erhaltet ihr 3 Punkte zusätzlich.",
        "Sing.",
    ]
