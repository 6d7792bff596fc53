"""What Ironsides asks in the builder: physical Callings, an age, and kit."""

from risuskit.parts.body import BASE_LIFE, HARDY_RATING
from risuskit.parts.gear import Item
from risuskit.supplements.ironsides.rules.ageing import FIRST_CHECK
from risuskit.supplements.ironsides.rules.armoury import ARMOURY
from risuskit.web.forms.declared import BuilderStep, Building


def _numbers(item: Item) -> str:
    numbers = {"Bonus": item.bonus, "Wound": item.wound, "Shock": item.shock, "Soft": item.soft}
    return ", ".join(f"{name} {number}" for name, number in numbers.items() if number)


def _values(building: Building) -> dict[str, object]:
    wares = [ware.item for ware in ARMOURY]
    return {
        "base": BASE_LIFE,
        "least": HARDY_RATING,
        "hardy": [one for one in building.ticked("physical") if one.dice >= HARDY_RATING],
        "first_check": FIRST_CHECK,
        "numbers": {item.name: _numbers(item) for item in wares},
        "racks": {
            "Hand weapons": [item for item in wares if item.weapon and not item.shoots],
            "Guns and bows": [item for item in wares if item.shoots],
            "Armour": [item for item in wares if not item.weapon],
        },
    }


def _options(building: Building) -> list[str]:
    physical = [f"--physical={one.name}" for one in building.ticked("physical")]
    return [*physical, *(["--debilitated"] if building.all("debilitated") else [])]


STEP = BuilderStep("ironsides/builder", _values, _options, numbers=("age",), kit=[ware.item.name for ware in ARMOURY])
