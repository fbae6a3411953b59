"""The requests that change nothing."""

from collections.abc import Iterable, Iterator

from lsprotocol import types

from undo_author.assist import navigation
from undo_author.assist.completion import offers_at
from undo_author.assist.hover import Note, as_plain_text, note_at, rule_note
from undo_author.assist.marks import captions_in
from undo_author.assist.outline import Entry, outline_of
from undo_author.lsp.open_file import OpenFile
from undo_author.lsp.server import Server
from undo_author.support.words import shortened, visible

EXPLAIN = "undo-author.explain"
_OFFERS = {
    "key": types.CompletionItemKind.Property,
    "fact": types.CompletionItemKind.Variable,
    "card": types.CompletionItemKind.Reference,
    "value": types.CompletionItemKind.Value,
}
_SYMBOLS = {
    "pile": types.SymbolKind.Namespace,
    "story": types.SymbolKind.Class,
    "clue": types.SymbolKind.Key,
    "option": types.SymbolKind.EnumMember,
    "fate": types.SymbolKind.Event,
    "fact": types.SymbolKind.Variable,
}
_FIRST_SYMBOLS = range(1, types.SymbolKind.Array + 1)  # Every client knows these.


def completion(ls: Server, params: types.CompletionParams) -> list[types.CompletionItem] | None:
    if not (file := ls.case(params.text_document.uri)):
        return None
    word, offers = offers_at(file.buffer, file.columns.offset(params.position))
    if params.context and params.context.trigger_character == " ":  # It may only be an indent.
        offers = [offer for offer in offers if offer.kind != "key"]
    place = file.columns.range(word)
    is_quoted = file.buffer.text[word.start : word.end].startswith(('"', "'"))
    has_room = ls.can("text_document.completion.completion_item.label_details_support")
    return [
        types.CompletionItem(
            offer.label,
            types.CompletionItemLabelDetails(description=shortened(offer.detail))
            if has_room and offer.detail
            else None,
            kind=_OFFERS[offer.kind],
            detail=offer.detail or None,
            sort_text=f"{order:05}",
            filter_text=file.buffer.text[word.start] + offer.label if is_quoted else None,
            text_edit=types.TextEdit(place, offer.text),
        )
        for order, offer in enumerate(offers)
    ]


def hover(ls: Server, params: types.HoverParams) -> types.Hover | None:
    if not (file := ls.case(params.text_document.uri)):
        return None
    offset = file.columns.offset(params.position)
    rules = {
        mark.finding.rule: Note(mark.span, rule_note(mark.finding.rule))
        for mark in file.marks
        if mark.span.start <= offset <= mark.span.end and not mark.is_earlier
    }
    notes = [*filter(None, [note_at(file.buffer, offset)]), *rules.values()]
    if not notes:
        return None
    text = "\n\n---\n\n".join(note.markdown for note in notes)
    content = types.MarkupContent(types.MarkupKind.Markdown, text)
    if (ls.can("text_document.hover.content_format") or [None])[0] != content.kind:
        content = types.MarkupContent(types.MarkupKind.PlainText, as_plain_text(text))
    return types.Hover(content, file.columns.range(notes[0].span))


def definition(ls: Server, params: types.DefinitionParams) -> list[types.Location] | None:
    if not (file := ls.case(params.text_document.uri)):
        return None
    spans = navigation.definitions(file.buffer, file.columns.offset(params.position))
    return [types.Location(file.uri, file.columns.range(span)) for span in spans]


def references(ls: Server, params: types.ReferenceParams) -> list[types.Location] | None:
    if not (file := ls.case(params.text_document.uri)):
        return None
    offset = file.columns.offset(params.position)
    spans = navigation.references(file.buffer, offset, params.context.include_declaration)
    return [types.Location(file.uri, file.columns.range(span)) for span in spans]


def symbols(
    ls: Server, params: types.DocumentSymbolParams
) -> list[types.DocumentSymbol] | list[types.SymbolInformation] | None:
    if not (file := ls.case(params.text_document.uri)):
        return None
    known = ls.can("text_document.document_symbol.symbol_kind.value_set") or _FIRST_SYMBOLS
    kinds = {name: kind for name, kind in _SYMBOLS.items() if kind in known}
    tree = [_symbol(file, entry, kinds) for entry in outline_of(file.buffer)]
    if ls.can("text_document.document_symbol.hierarchical_document_symbol_support"):
        return tree
    return list(_flat(file.uri, tree, None))


def _symbol(
    file: OpenFile, entry: Entry, kinds: dict[str, types.SymbolKind]
) -> types.DocumentSymbol:
    return types.DocumentSymbol(
        entry.label,
        kinds.get(entry.kind, types.SymbolKind.String),
        file.columns.range(entry.extent),
        file.columns.range(entry.name),
        entry.detail,
        children=[_symbol(file, child, kinds) for child in entry.children],
    )


def _flat(
    uri: str, tree: Iterable[types.DocumentSymbol], around: str | None
) -> Iterator[types.SymbolInformation]:
    for symbol in tree:
        place = types.Location(uri, symbol.range)
        yield types.SymbolInformation(place, symbol.name, symbol.kind, container_name=around)
        yield from _flat(uri, symbol.children or (), symbol.name)


async def lenses(ls: Server, params: types.CodeLensParams) -> list[types.CodeLens] | None:
    file = ls.case(params.text_document.uri)
    searched = await file.searched() if file else None
    if not (file and file.is_case and searched):
        return None
    return [
        types.CodeLens(
            file.columns.range(span), types.Command(visible(text), EXPLAIN, arguments=[detail])
        )
        for span, text, detail in captions_in(file.buffer, searched)
    ]


def explain(ls: Server, detail: str) -> None:
    ls.say(detail)


def register(server: Server) -> None:
    triggers = types.CompletionOptions(trigger_characters=[" ", "["])
    server.feature(types.TEXT_DOCUMENT_COMPLETION, triggers)(completion)
    server.feature(types.TEXT_DOCUMENT_HOVER)(hover)
    server.feature(types.TEXT_DOCUMENT_DEFINITION)(definition)
    server.feature(types.TEXT_DOCUMENT_REFERENCES)(references)
    server.feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)(symbols)
    server.feature(types.TEXT_DOCUMENT_CODE_LENS)(lenses)
    server.command(EXPLAIN)(explain)
