"""The models of the study. See docs/study.md."""

from collections.abc import Callable

from ..shapes import Shape
from . import cabinets, curios, lamps, linings, papers, passage, pictures, seats, tables, tubes, window

MAKERS: list[Callable[[], Shape]] = [
    *(cabinets.bookcase, cabinets.clock, cabinets.dresser, cabinets.sideboard, cabinets.tower_of_books),
    *(curios.armour, curios.coat_stand, curios.fern, curios.globe, curios.globe_stand, curios.gong),
    *(curios.hand_bell, curios.trap),
    *(lamps.chandelier, lamps.fireplace, lamps.sconce),
    *(linings.anteroom, linings.library, linings.dining_room, linings.bedchamber, linings.bricks),
    *(papers.notice, papers.inventory, papers.log, papers.place_card, papers.warrant, papers.diary, papers.letter),
    *(papers.notes, papers.more_notes, papers.many_notes, papers.note_this_way, papers.note_sorry),
    *(passage.passage, passage.porch),
    *(pictures.king, pictures.queen, pictures.magpie, pictures.landscape),
    *(pictures.blue_rug, pictures.green_rug, pictures.plum_rug),
    *(seats.armchair, seats.bed, seats.chair, seats.settee, seats.sheeted_armour, seats.sheeted_chair),
    *(tables.side_table, tables.reading_table, tables.dining_table, tables.desk, tables.drawer),
    *(tables.place_setting, tables.cloche, tables.pie, tables.decanter, tables.music_box, tables.music_box_bird),
    *(tubes.mouthpiece, tubes.speaking_horn, tubes.cage),
    *(tubes.tubes_to_the_left, tubes.tubes_to_the_right, tubes.tubes_to_the_cage),
    *(window.window, window.shutter, window.dawn),
]


def models() -> dict[str, dict[str, Shape]]:
    return {f"study_{make.__name__}": {"Mesh": make()} for make in MAKERS}
