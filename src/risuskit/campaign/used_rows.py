"""Tables that do not repeat themselves, such as those of names."""

from zlib import crc32

from msgspec.structs import replace

from risuskit.campaign.state import Campaign
from risuskit.parts.random_table import RandomTable, Row, UsedRows


def take_unused(campaign: Campaign, table: RandomTable, rolled: Row, *, secret: bool) -> Row:
    """Returns the row that was rolled or, if that has been used, the next that has not. It is then used too."""
    checksum = crc32("\n".join(row.words for row in table.rows).encode())
    records = [one for one in campaign.all(UsedRows).values() if one.table == checksum]
    known = [one for one in records if one.id not in campaign.unseen]
    used, at = {least for one in known for least in one.rows}, table.rows.index(rolled)
    row = next((one for one in (*table.rows[at:], *table.rows[:at]) if one.least not in used), None)
    if row is None:
        campaign.drop(*known)
        return take_unused(campaign, table, rolled, secret=secret)
    record = next((one for one in known if one.secret == secret), None) or UsedRows(campaign.new_id(), checksum, secret)
    campaign.put(replace(record, rows=(*record.rows, row.least)))
    return row
