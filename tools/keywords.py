"""A mypy plugin that checks the keywords which ordinary annotations cannot.

- `replace(struct, ...)` and `**changes: FieldsOf[Struct]` take only that struct's fields, each of its own type.
- `ask.tell(KIND, ...)` and `KIND.event(...)` take only the kind's facts, and must give all that its sentence needs.
"""

import re

from mypy.expandtype import expand_type_by_instance
from mypy.nodes import ARG_NAMED, ARG_NAMED_OPT, ARG_STAR2, StrExpr, TupleExpr, Var
from mypy.plugin import Plugin
from mypy.types import (
    AnyType,
    Instance,
    LiteralType,
    NoneType,
    TypeOfAny,
    TypeVarType,
    UninhabitedType,
    UnionType,
    get_proper_type,
)

EVENT_KIND = "risuskit.events.EventKind"
FIELDS_OF = "risuskit.parts.fields.FieldsOf"
FACT_LISTS = ("plain", "numbers", "totals", "private")
WORDINGS = {f"{EVENT_KIND}.{name}" for name in ("worded", "headline", "working", "change", "warning", "aside")}
ROLES = ("who", "whom", "others")


class Keywords(Plugin):
    def get_function_hook(self, fullname):
        return kind_with_its_facts if fullname == EVENT_KIND else None

    def get_function_signature_hook(self, fullname):
        if fullname == "msgspec.structs.replace":
            return replacing
        return with_fields if fullname.startswith("risuskit.") else None

    def get_method_signature_hook(self, fullname):
        return with_fields if fullname.startswith("risuskit.") else None

    def get_method_hook(self, fullname):
        if fullname in WORDINGS:
            return kind_with_its_sentence
        if fullname == f"{EVENT_KIND}.event":
            return check_event
        return check_tell if fullname.startswith("risuskit.") and fullname.endswith(".tell") else None


def alternatives(kind):
    """Each type that a value of this one may have."""
    kind = get_proper_type(kind)
    if isinstance(kind, TypeVarType):
        return alternatives(kind.upper_bound)
    if isinstance(kind, UnionType):
        return [one for item in kind.items for one in alternatives(item)]
    return [] if isinstance(kind, UninhabitedType) else [kind]


def fields_of(struct):
    names = [field["name"] for field in struct.type.metadata["dataclass"]["attributes"]]
    nodes = {name: struct.type.get(name).node for name in names}
    return {name: expand_type_by_instance(node.type, struct) for name, node in nodes.items() if isinstance(node, Var)}


def taking(signature, structs):
    """The signature with its `**keywords` spelt out as the fields that all of the structs have."""
    if not structs or not all(isinstance(one, Instance) and "dataclass" in one.type.metadata for one in structs):
        return signature
    first, *others = map(fields_of, structs)
    fields = {name: kind for name, kind in first.items() if all(name in other for other in others)}
    fields = {name: kind for name, kind in fields.items() if name not in signature.arg_names}
    return signature.copy_modified(
        arg_types=[*signature.arg_types[:-1], *fields.values()],
        arg_kinds=[*signature.arg_kinds[:-1], *[ARG_NAMED_OPT for _ in fields]],
        arg_names=[*signature.arg_names[:-1], *fields],
    )


def replacing(context):
    """A call that unpacks a dictionary is left alone, since its keys are not known."""
    if not context.args[0] or ARG_STAR2 in context.context.arg_kinds:
        return context.default_signature
    struct = context.api.get_expression_type(context.args[0][0])
    return taking(context.default_signature, alternatives(struct))


def with_fields(context):
    signature = context.default_signature
    keywords = get_proper_type(signature.arg_types[-1]) if signature.arg_kinds[-1:] == [ARG_STAR2] else None
    if isinstance(keywords, Instance) and keywords.type.fullname == FIELDS_OF:
        return taking(signature, alternatives(keywords.args[0]))
    return signature


def kind_with_its_facts(context):
    given = [one for name in FACT_LISTS for one in context.args[context.callee_arg_names.index(name)]]
    if not all(isinstance(one, TupleExpr) and all(isinstance(item, StrExpr) for item in one.items) for one in given):
        context.api.fail("An event's facts must be written out as tuples of strings", context.context)
        return context.default_return_type
    facts = {item.value for one in given for item in one.items}
    return context.default_return_type.copy_modified(args=[as_type(facts, context), AnyType(TypeOfAny.special_form)])


def kind_with_its_sentence(context):
    """Adds the facts that the template names. If it is not written out, what it needs stays unknown."""
    (template,) = context.args[context.callee_arg_names.index("template")]
    if not isinstance(template, StrExpr):
        return context.type
    named, needed = (
        set(re.findall(r"\{(\w+)", one)) for one in (template.value, re.sub(r"\[.*?]", "", template.value))
    )
    facts = (names_in(context.type.args[0]) or set()) | named.difference(ROLES)
    return context.type.copy_modified(args=[as_type(facts, context), as_type(needed, context)])


def as_type(names, context):
    text = context.api.named_generic_type("builtins.str", [])
    return UnionType.make_union([LiteralType(name, text) for name in sorted(names) or [""]])


def names_in(kind):
    """The strings of a union of literals, or None for any other type."""
    items = alternatives(kind)
    return {one.value for one in items} - {""} if all(isinstance(one, LiteralType) for one in items) else None


def check_tell(context):
    roles = (*context.arg_types[1:3], context.arg_types[context.callee_arg_names.index("others")])
    return check_facts(context, context.arg_types[0], roles)


def check_event(context):
    return check_facts(context, [context.type], (context.arg_types[0], [], []))


def check_facts(context, kinds, roles):
    given = {role: types[0] for role, types in zip(ROLES, roles, strict=True) if types}
    facts = zip(context.arg_names[-1], context.arg_kinds[-1], context.arg_types[-1], strict=True)
    given |= {name: value for name, how, value in facts if how == ARG_NAMED}
    for kind in alternatives(kinds[0]) if kinds else ():
        for fault in faults(kind, given):
            context.api.fail(fault, context.context)
    return context.default_return_type


def faults(kind, given):
    """What is wrong with telling an event of this type with arguments of these types."""
    is_kind = isinstance(kind, Instance) and kind.type.fullname == EVENT_KIND
    facts, needs = map(names_in, kind.args) if is_kind else (None, None)
    if facts is not None:
        yield from (f'This kind of event has no fact "{name}"' for name in sorted(given.keys() - facts - {*ROLES}))
    if needs is None:
        yield "What this event's sentence needs is not known here"
    for name in sorted(needs or ()):
        if name not in given:
            yield f'This event\'s sentence needs "{name}"'
        elif any(isinstance(one, NoneType) for one in alternatives(given[name])):
            yield f'This event\'s sentence needs "{name}", which may be None'


def plugin(version):
    return Keywords
