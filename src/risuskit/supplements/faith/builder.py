"""What Faith asks in the builder: which Calling, if any, is a Faith."""

from risuskit.web.forms.declared import BuilderStep, Building

_FAITHS = {"religion": "Religion", "sorcery": "Sorcery", "witchcraft": "Witchcraft"}


def _chosen(building: Building) -> dict[str, str]:
    return {key: faith for key in building.cliches for faith in building.all(f"faith-{key}")}


def _options(building: Building) -> list[str]:
    return [f"--faith={building.cliches[key].name}={faith}" for key, faith in _chosen(building).items()]


STEP = BuilderStep("faith/builder", lambda building: {"faiths": _FAITHS, "chosen": _chosen(building)}, _options)
