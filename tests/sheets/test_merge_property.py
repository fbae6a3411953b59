"""Two writers add, replace, move and reword stories at random, and no sentence goes astray."""

import json
import os
from copy import deepcopy
from random import Random

import pytest

from undo_author.document.document import Document
from undo_author.edit.merging.merge import merge
from undo_author.words.sentences import sentences

SEEDS = range(int(os.environ.get("EXAMPLES", 60)))
COMMON = ["the", "a", "she", "in", "of", "and", "her", "to"]


class Writer:
    """Every sentence is written once, and `scene_of` knows for which scene."""

    def __init__(self, seed):
        self.rng, self.scene_of, self.scenes = Random(seed), {}, 0

    def word(self):
        return "".join(self.rng.choices("bdfgklmnprstaeiou", k=6))

    def sentence(self, scene, like=None):
        words = [self.word().title(), *self.rng.sample(COMMON, 2), *(self.word() for _ in "abcd")]
        if like:
            words = [*like.split()[:-1], self.word()]
        self.scene_of[text := " ".join(words) + "."] = scene
        return text

    def story(self):
        self.scenes += 1
        sizes = {"text": self.rng.randint(1, 4), "where": 1}
        if self.rng.random() < 0.8:
            sizes |= dict.fromkeys(["clue", "A", "B", "fate A", "fate B"], 1)
        return {k: [self.sentence(self.scenes) for _ in range(n)] for k, n in sizes.items()}

    def revised(self, row, deeds=("add", "replace", "move", "remove", *["reword", "extend"] * 2)):
        rng, row = self.rng, deepcopy(row)
        for deed in rng.choices(deeds, k=rng.randint(1, 4)):
            at = rng.randrange(len(row))
            story, scene = row[at], self.scene_of[row[at]["text"][0]]
            text = story[rng.choice(["text", *story])]
            if deed == "add":
                row.insert(rng.randint(0, len(row)), self.story())
            elif deed == "replace":
                row[at] = self.story()
            elif deed == "move":
                row.insert(rng.randrange(len(row)), row.pop(at))
            elif deed == "remove" and len(row) > 3:
                del row[at]
            elif deed == "reword":
                place = rng.randrange(len(text))
                text[place] = self.sentence(scene, like=text[place])
            elif deed == "extend":
                story["text"].insert(rng.randint(0, len(story["text"])), self.sentence(scene))
        return row


def document_of(row):
    stories = []
    for number, story in enumerate(row, 1):
        texts = {key: " ".join(own) for key, own in story.items()}
        card = {"number": number} | {k: texts[k] for k in ("where", "text", "clue") if k in texts}
        fates = {k: {"points": 0, "text": texts[f"fate {k}"]} for k in "AB" if k in texts}
        options = {k: {"text": texts[k], "fate": fate} for k, fate in fates.items()}
        stories.append(card | ({"options": options} if options else {"decision": False}))
    return Document("", json.dumps({"title": "Row", "stories": stories}, indent=1))


def row_of(draft):
    row = []
    for story in draft.stories:
        texts = {"text": story.text, "where": story.where} | {
            o.label: o.text for o in story.options
        }
        if clue := draft.clue_by_number.get(story.number):
            texts["clue"] = clue.text
        texts |= {f"fate {f.label}": f.text for f in draft.fates if f.story == story.number}
        row.append({key: [s.strip() for s in sentences(text)] for key, text in texts.items()})
    return row


def said(row):
    return [(key, sentence) for story in row for key, text in story.items() for sentence in text]


def checked_merge(writer, base, ours, theirs, choose):
    arguments = document_of(ours), document_of(base).draft, document_of(theirs).draft
    offered = merge(*arguments, lambda pile, key: True).conflicts
    chosen = {conflict.id: choose(conflict) for conflict in offered}
    merged = merge(*arguments, lambda pile, key: True, None, chosen)
    assert {conflict.id: conflict.chosen for conflict in merged.conflicts} == chosen
    draft = merged.edited.document.draft
    row = row_of(draft)
    rows = (row for conflict in offered for row in conflict.differences)
    shown = " ".join("".join(stretch.text for stretch in (*r.case, *r.sheets)) for r in rows)
    written = {*said(ours), *said(theirs)} - {*said(base)}
    assert [pair for pair in written - {*said(row)} if pair[1] not in shown] == []
    assert {*said(base)} & {*said(ours)} & {*said(theirs)} <= {*said(row)}
    assert all(len({writer.scene_of[text] for _, text in said([story])}) == 1 for story in row)
    assert [story.number for story in draft.stories] == list(range(1, len(row) + 1))
    if "both" not in chosen.values():
        scenes = [writer.scene_of[story["text"][0]] for story in row]
        assert (len({*said(row)}), len({*scenes})) == (len(said(row)), len(scenes))
    return row, offered


@pytest.mark.parametrize("seed", SEEDS)
def test_every_sentence_is_on_its_own_card_or_in_a_conflict(seed):
    writer = Writer(seed)
    base = [writer.story() for _ in range(writer.rng.randint(3, 6))]
    ours, theirs = writer.revised(base), writer.revised(base)

    def at_random(conflict):
        return writer.rng.choice(["case", "sheets", *["both"] * conflict.may_keep_both])

    checked_merge(writer, base, ours, theirs, at_random)
    side = writer.rng.choice(["case", "sheets"])
    once, conflicts = checked_merge(writer, base, ours, theirs, lambda _: side)
    twice, again = checked_merge(writer, base, once, theirs, lambda _: side)
    assert (twice, bool(again) <= bool(conflicts)) == (once, True)
    later = writer.revised(once, ("add", "move", "reword", "extend"))
    kept, _ = checked_merge(writer, base, later, theirs, lambda _: "case")
    # A scene that has lost a conflict is not remembered, and may come back.
    assert len(kept) == len(later) or conflicts
