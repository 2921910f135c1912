"""What the three grammars call each thing, and how each language says what the copy adds."""

from dataclasses import dataclass

from tree_sitter import Node

_TYPES = {
    "name": "identifier shorthand_property_identifier shorthand_property_identifier_pattern",
    "literal": """number_literal char_literal string_literal raw_string_literal concatenated_string true false
        null nullptr decimal_integer_literal hex_integer_literal octal_integer_literal binary_integer_literal
        decimal_floating_point_literal character_literal null_literal number string regex undefined""",
    "brackets": "parenthesized_expression condition_clause",
    "braces": "initializer_list",
    "comma": "comma_expression sequence_expression",
    "binary": "binary_expression",
    "unary": "unary_expression pointer_expression",
    "choice": "if_statement conditional_expression ternary_expression",
    "subscript": "subscript_expression array_access",
    "member": "field_expression field_access member_expression",
    "call": "call_expression method_invocation",
    "assignment": "assignment_expression augmented_assignment_expression",
    "step": "update_expression",
    "statement": "expression_statement",
    "declaration": """declaration field_declaration local_variable_declaration constant_declaration
        lexical_declaration variable_declaration""",
    "constant": "preproc_def field_definition",
    "loop": """for_statement while_statement do_statement for_range_loop enhanced_for_statement
        for_in_statement""",
    "jump": "break_statement continue_statement",
    "return": "return_statement",
    "block": "compound_statement block constructor_body statement_block",
    "function": """function_definition lambda_expression method_declaration constructor_declaration
        function_declaration function_expression arrow_function method_definition generator_function
        generator_function_declaration""",
    "class": "field_declaration_list class_body enum_body interface_body",
    # Never run, or no value that a function could take and give back.
    "closed": """ERROR sizeof_expression decltype template_argument_list static_assert_declaration
        array_declarator enum_specifier type_definition alias_declaration switch_label annotation
        method_reference import_statement""",
}
_ROLES = {kind: role for role, kinds in _TYPES.items() for kind in kinds.split()}


def role_of(node: Node | None) -> str:
    return _ROLES.get(node.type, "") if node else ""


def types_of(*roles: str) -> list[str]:
    return [kind for role in roles for kind in _TYPES[role].split()]


@dataclass(frozen=True)
class Dialect:
    ears: str  # stands before the name of each function of the harness
    truth: tuple[str, str]  # around a condition that may be of any type
    has_comma: bool  # whether a comma joins any two expressions
    frame: tuple[str, str]  # at the top and the bottom of a function, to tell of `enter` and `leave`
    nobody: str  # in place of `this`
    prints: str  # a pattern of the calls that write to standard output
    exits: str


_FINALLY = (
    "{kind} bfsLab{enter} = {ears}enter({enter}); try {{",
    "}} finally {{ {ears}leave({leave}, bfsLab{enter}); }}",
)
DIALECTS = {
    "cpp": Dialect(
        ears="bfs_lab::",
        truth=("!!(", ")"),
        has_comma=True,
        frame=("bfs_lab::Frame bfs_lab_frame({enter}, {leave});", ""),
        nobody="nullptr",
        prints=r"(std::)?(printf|puts|putchar|cout)",
        exits=r"(std::)?(exit|_Exit|quick_exit)",
    ),
    "java": Dialect(
        ears="BfsLabEars.",
        truth=("", ""),
        has_comma=False,
        frame=(_FINALLY[0].replace("{kind}", "int"), _FINALLY[1]),
        nobody="null",
        prints=r"(?!System\.err).+\.(print|println|printf|write)",
        exits=r"System\.exit",
    ),
    "javascript": Dialect(
        ears="bfsLabEars.",
        truth=("!!(", ")"),
        has_comma=True,
        frame=(_FINALLY[0].replace("{kind}", "const"), _FINALLY[1]),
        nobody="null",
        prints=r"console\.(log|info)|process\.stdout\.write",
        exits=r"process\.exit",
    ),
}
