"""A mypy plugin that checks the keywords which ordinary annotations cannot.

- `replace(struct, ...)` and `**changes: FieldsOf[Struct]` take only that struct's fields, each of its own type.
- `ask.tell(KIND, ...)` takes only the facts that the `EventKind` declares.
"""

from mypy.expandtype import expand_type_by_instance
from mypy.nodes import ARG_NAMED, ARG_NAMED_OPT, ARG_STAR2, StrExpr, TupleExpr, Var
from mypy.plugin import Plugin
from mypy.types import Instance, LiteralType, TypeVarType, UninhabitedType, UnionType, get_proper_type

EVENT_KIND = "risuskit.events.EventKind"
FIELDS_OF = "risuskit.parts.fields.FieldsOf"
FACT_LISTS = ("plain", "numbers", "totals", "private")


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
        return check_facts if fullname.startswith("risuskit.") and fullname.endswith(".tell") else None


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
    text = context.api.named_generic_type("builtins.str", [])
    facts = [LiteralType(item.value, text) for one in given for item in one.items]
    return context.default_return_type.copy_modified(args=[UnionType.make_union(facts or [LiteralType("", text)])])


def check_facts(context):
    told = [name for name, kind in zip(context.arg_names[-1], context.arg_kinds[-1], strict=True) if kind == ARG_NAMED]
    for kind in alternatives(context.arg_types[0][0]) if context.arg_types[0] else ():
        facts = alternatives(kind.args[0]) if isinstance(kind, Instance) and kind.type.fullname == EVENT_KIND else []
        if facts and all(isinstance(fact, LiteralType) for fact in facts):
            for name in set(told) - {fact.value for fact in facts}:
                context.api.fail(f'This kind of event has no fact "{name}"', context.context)
    return context.default_return_type


def plugin(version):
    return Keywords
