"""A co-author's changes, carried into a case that may have changed as well.

There are three versions: the `base` that both started from, `ours` in the file, and `theirs`.
`scenes` tells which story is which, `names` gives each story, option and fact one name in all
three, `versions` lists their cards under those names, and `cards` and `prose` then take each value
and sentence from the side that changed it. What they cannot decide goes to `conflicts`.
"""
