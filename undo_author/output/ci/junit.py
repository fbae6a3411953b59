"""JUnit XML: a suite for each file, and a test for each finding. What fails the run fails here."""

from collections import Counter
from xml.etree import ElementTree as xml

from undo_author.document.results import CaseResult, FileResult, files_of
from undo_author.output.ci.places import relative
from undo_author.output.terminal import one_line
from undo_author.support.words import visible


def junit(results: list[CaseResult], failures: list[str]) -> str:
    root = xml.Element("testsuites", name="undo-author")
    for result in files_of(results):
        _add_file(root, result)
    if failures:
        suite = xml.SubElement(root, "testsuite", name="undo-author")
        for failure in map(one_line, failures):
            test = xml.SubElement(suite, "testcase", classname="undo-author", name=failure)
            xml.SubElement(test, "error", message=failure)
    for element in (root, *root):
        for attribute, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
    xml.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{xml.tostring(root, "unicode")}\n'


def _add_file(root: xml.Element, result: FileResult) -> None:
    path = one_line(relative(result.path))
    suite = xml.SubElement(root, "testsuite", name=path)
    if not result.findings:
        xml.SubElement(suite, "testcase", classname=path, name=path, file=path)
    seen: Counter[str] = Counter()
    for finding in result.findings:
        name = f"{path}:{finding.line}:{finding.column} {finding.rule}"
        seen[name] += 1
        name += f" ({seen[name]})" if seen[name] > 1 else ""
        test = xml.SubElement(
            suite, "testcase", classname=path, name=name, file=path, line=str(finding.line)
        )
        message = one_line(finding.message)
        if result.fails_on(finding):
            detail = xml.SubElement(test, "failure", type=finding.rule, message=message)
        else:
            detail = xml.SubElement(test, "system-out")
        detail.text = f"{finding.severity}: {message}\n{visible(finding.help)}"
