"""The menu of who speaks and who hears."""

from risuskit.events import Who
from risuskit.table.seat_session import SeatSnapshot
from risuskit.web.server.rendering import render_shared


def draw_voices(snapshot: SeatSnapshot) -> str:
    view, is_gm = snapshot.view, snapshot.seat.role == "gm"
    present = [who for who in view.characters if not who.off_stage]
    return render_shared(
        "play/talk/voices",
        gm=is_gm,
        scene=view.scene.id if is_gm and view.scene else "",
        speakers=[Who(who.id, who.name) for who in present if is_gm or who.id in snapshot.mine],
        players=[seat for seat in snapshot.seats if seat.role == "player" and seat.id != snapshot.seat.id],
        unplayed=[Who(who.id, who.name) for who in present if who.hero and who.id not in snapshot.holders],
    )
