"""Logs as earlier releases wrote them."""


def as_version_2(log):
    return log.model_copy(update={"version": 2, "unseen": {}, "changes": 0})
