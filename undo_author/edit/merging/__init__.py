"""A co-author's changes, carried into a case that may have changed as well.

There are three versions: the `base` that both started from, `ours` in the file, and `theirs`.
`names` first gives each story, option and fact one name in all three, `versions` lists their cards
under those names, and `merge` then takes each value from the side that changed it.
"""
