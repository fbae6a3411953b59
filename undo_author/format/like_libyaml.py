"""The Python parser, made to accept and refuse what the C one does, for where that is missing."""

from collections.abc import Iterator
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import StreamMark
from ruamel.yaml.events import ScalarEvent
from ruamel.yaml.parser import Parser, ParserError
from ruamel.yaml.scanner import Scanner, ScannerError
from ruamel.yaml.tokens import ScalarToken, ValueToken

_BLANKS = " \t"


def parsed(text: str) -> Iterator[Any]:
    yaml = YAML(typ="safe", pure=True)
    yaml.Scanner, yaml.Parser = _Scanner, _Parser
    yield from yaml.parse(text)


class _Parser(Parser):
    def parse_block_mapping_key(self) -> Any:
        if self.scanner.check_token(ValueToken):
            here = self.scanner.peek_token().start_mark
            raise ParserError("while parsing a block mapping", self.marks[-1], "no key", here)
        return super().parse_block_mapping_key()

    def parse_block_mapping_value(self) -> Any:
        """Places a missing value right after its colon, as the C parser does."""
        token = self.scanner.peek_token()
        event = super().parse_block_mapping_value()
        if isinstance(token, ValueToken) and _is_missing(event):
            event.start_mark = event.end_mark = token.end_mark
        return event

    def parse_flow_mapping_value(self) -> Any:
        """Places a missing value in brackets before the next token, as the C parser does."""
        event = super().parse_flow_mapping_value()
        if _is_missing(event):
            event.start_mark = event.end_mark = self.scanner.peek_token().start_mark
        return event


def _is_missing(event: Any) -> bool:
    return isinstance(event, ScalarEvent) and event.start_mark.index == event.end_mark.index


class _Scanner(Scanner):
    """Scans as the C parser does. Above all, it takes a tab for a space unless it indents."""

    @property
    def scanner_processing_version(self) -> tuple[int, int]:
        return 1, 1

    def scan_to_next_token(self) -> None:
        super().scan_to_next_token()
        while self.reader.peek() == "\t" and not self.allow_simple_key:
            self.reader.forward()
            super().scan_to_next_token()

    def scan_plain(self) -> ScalarToken:
        token: ScalarToken = super().scan_plain()
        start = token.start_mark
        if self.flow_level and ":" in token.value:
            at = self.reader.buffer.index(":", start.index)
            here = StreamMark(start.name, at, start.line, start.column)
            raise ScannerError("while scanning a plain scalar", start, "found unexpected ':'", here)
        return token

    def scan_plain_spaces(self, indent: int, start_mark: Any) -> list[str]:
        """The blanks and line breaks after a word of unquoted text, folded."""
        blanks, breaks = "", 0
        while (sign := self.reader.peek()) in _BLANKS + "\n":
            if sign == "\t" and breaks and self.reader.column < indent:
                raise self._error("a plain scalar", start_mark, "a tab that violates indentation")
            self.reader.forward()
            blanks, breaks = blanks + sign, breaks + (sign == "\n")
            if sign == "\n":
                self.allow_simple_key = True
                if self.check_document_start() or self.check_document_end():
                    return []
        folded = "\n" * (breaks - 1) or " " if breaks else blanks
        return [folded] if folded else []

    def scan_block_scalar(self, style: str, rt: bool | None = False) -> ScalarToken:
        self._block_start = self.reader.get_mark()
        token: ScalarToken = super().scan_block_scalar(style, rt)
        if self.reader.peek() == "\t":
            raise self._tab_in_block()
        return token

    def scan_block_scalar_indentation(self) -> Any:
        found = super().scan_block_scalar_indentation()
        if self.reader.peek() == "\t":
            raise self._tab_in_block()
        return found

    def scan_block_scalar_indicators(self, start_mark: Any) -> Any:
        try:
            return super().scan_block_scalar_indicators(start_mark)
        except ScannerError as error:
            if self.reader.peek() not in "\t#":
                raise error from None
            signs = self.reader.buffer[start_mark.index + 1 : self.reader.index]
            digit = signs.strip("+-")
            return "+" in signs if signs != digit else None, int(digit) if digit else None

    def scan_block_scalar_ignored_line(self, start_mark: Any) -> Any:
        while self.reader.peek() in _BLANKS:
            self.reader.forward()
        return super().scan_block_scalar_ignored_line(start_mark)

    def scan_anchor(self, TokenClass: Any) -> Any:
        start_mark = self.reader.get_mark()
        self.reader.forward()
        name = ""
        while (sign := self.reader.peek()).isascii() and (sign.isalnum() or sign in "_-"):
            name += sign
            self.reader.forward()
        if not name or sign not in "\0 \t\n?:,]}%@`":
            raise self._error("an anchor", start_mark, "no letter or digit")
        return TokenClass(name, start_mark, self.reader.get_mark())

    def _tab_in_block(self) -> ScannerError:
        return self._error("a block scalar", self._block_start, "a tab where a space should indent")

    def _error(self, what: str, start_mark: Any, found: str) -> ScannerError:
        here = self.reader.get_mark()
        return ScannerError(f"while scanning {what}", start_mark, f"found {found}", here)
