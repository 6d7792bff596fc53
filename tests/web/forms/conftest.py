"""The campaign whose forms are tried."""

import pytest
from parish_forms import PARISH

from risuskit import Table


@pytest.fixture
def parish(risus):
    risus.env["RISUS_CAMPAIGN"] = str(risus.folder / "parish.risus")
    with Table.new(risus.env["RISUS_CAMPAIGN"], "ironsides") as table:
        for line in PARISH:
            table.run(line)
        yield table


@pytest.fixture
def served(parish, share):
    return share(parish)


@pytest.fixture
def sams_link(parish, served):
    seat = parish.join("Sam")
    parish.run("seat Sam --give Dee")
    return served.link_for(seat)
