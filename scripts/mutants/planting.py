"""The faults that mutmut can make in a file, and how one is put into the running program."""

import ast
import difflib
import gc
import importlib
import random
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, FunctionType

import libcst
from mutmut.mutation.file_mutation import create_mutations


@dataclass(frozen=True)
class Mutant:
    path: str
    line: int
    source: str
    """The whole file, with the fault in it."""

    def statement(self) -> range:
        """Return the lines of the innermost statement that holds the fault."""
        spans = [
            range(node.lineno, (node.end_lineno or node.lineno) + 1)
            for node in ast.walk(ast.parse(Path(self.path).read_text("utf-8")))
            if isinstance(node, ast.stmt)
        ]
        return min((span for span in spans if self.line in span), key=len)

    def diff(self) -> str:
        sound = Path(self.path).read_text("utf-8").splitlines()
        lines = list(difflib.unified_diff(sound, self.source.splitlines(), n=0, lineterm=""))
        changed = [f"  {line[0]} {line[1:].strip()}" for line in lines[2:] if line[0] != "@"]
        return "\n".join([f"{self.path}:{self.line}", *changed])

    def plant(self) -> None:
        """Give the loaded function that holds the fault its faulty code and defaults."""
        name = self.path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        module = importlib.import_module(name)
        tree = ast.parse(self.source)
        definition = next(
            node
            for node in ast.walk(tree)
            if isinstance(node, ast.FunctionDef)
            and node.lineno <= self.line <= (node.end_lineno or 0) + 1
        )
        first = min([definition.lineno, *(node.lineno for node in definition.decorator_list)])
        file = str(module.__file__)
        code = _code_at(compile(tree, file, "exec"), first, definition.name)
        function = next(
            each
            for each in gc.get_referrers(vars(module))
            if isinstance(each, FunctionType)
            and (each.__code__.co_name, each.__code__.co_firstlineno) == (definition.name, first)
        )
        assert code is not None
        function.__code__ = code
        arguments = definition.args
        function.__defaults__ = tuple(
            eval(ast.unparse(value), vars(module)) for value in arguments.defaults
        )
        function.__kwdefaults__ = {
            keyword.arg: eval(ast.unparse(value), vars(module))
            for keyword, value in zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True)
            if value
        }


def sample(files: list[Path], size: int, seed: int) -> tuple[list[Mutant], int]:
    """Draw from all mutants of the files' functions. Also return how many there are in all."""
    every = []
    for file in files:
        module, mutations, _, _ = create_mutations(str(file), file.read_text("utf-8"))
        every += [
            (file, module, mutation)
            for mutation in mutations
            if isinstance(mutation.contained_by_top_level_function, libcst.FunctionDef)
        ]
    drawn = []
    for file, module, mutation in random.Random(seed).sample(every, min(size, len(every))):
        changed = module.deep_replace(mutation.original_node, mutation.mutated_node)
        assert isinstance(changed, libcst.Module)
        assert mutation.source_span
        drawn.append(Mutant(file.as_posix(), mutation.source_span.start_line, changed.code))
    return drawn, len(every)


def _code_at(code: CodeType, line: int, name: str) -> CodeType | None:
    if (code.co_firstlineno, code.co_name) == (line, name):
        return code
    inner = (_code_at(each, line, name) for each in code.co_consts if isinstance(each, CodeType))
    return next(filter(None, inner), None)
